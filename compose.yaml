# docs/hosting-a-server.md says how to use this, with or without PostgreSQL.
name: scorekeeper

services:
  scorekeeper:
    build: .
    restart: unless-stopped
    ports:
      - "8000:8000"
    environment:
      SCOREKEEPER_PUBLIC_URL: ${SCOREKEEPER_PUBLIC_URL:-}
    volumes:
      - data:/data

volumes:
  data:
