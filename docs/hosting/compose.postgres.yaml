# Laid over compose.yaml, this adds PostgreSQL.
services:
  scorekeeper:
    environment:
      SCOREKEEPER_DATABASE: postgresql://scorekeeper@postgres/scorekeeper
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: scorekeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "scorekeeper"]
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  postgres:
