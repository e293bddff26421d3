BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE changes (
	id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	stamp TEXT NOT NULL, 
	undoable BOOLEAN NOT NULL, events TEXT DEFAULT '[]' NOT NULL, undone BOOLEAN DEFAULT 0 NOT NULL, went_to_game INTEGER, went_hands_on INTEGER, went_between BOOLEAN, 
	CONSTRAINT pk_changes PRIMARY KEY (id), 
	CONSTRAINT uq_changes_token_table_id UNIQUE (token, table_id), 
	CONSTRAINT fk_changes_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "changes" VALUES(1,1,'11accf9772f97c6ad6ccf2b494d6178f',1,'{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:00.830802Z"}',1,'[{"kind":"game-started","names":["Ann","Ben","Cy","Dee","Eli"]}]',0,NULL,NULL,NULL);
INSERT INTO "changes" VALUES(2,2,'af7e9f552db245816c99107f27b41ca3',1,'{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:00.925550Z"}',1,'[{"kind":"game-started","names":["Ann","Ben","Cy"]}]',0,NULL,NULL,NULL);
INSERT INTO "changes" VALUES(3,2,'df9d8bccbd9a8b67',2,'{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:01.071418Z"}',1,'[{"kind":"entered","name":"Ann","hand":1,"result":{"kind":"out","held":0,"cards":[]},"was":null},{"kind":"entered","name":"Ben","hand":1,"result":{"kind":"points","held":4,"cards":[]},"was":null},{"kind":"entered","name":"Cy","hand":1,"result":{"kind":"points","held":12,"cards":[]},"was":null}]',0,2,0,0);
INSERT INTO "changes" VALUES(4,2,'b3d7934668ec83f8',3,'{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:01.469599Z"}',1,'[{"kind":"kept","hand":1}]',0,NULL,NULL,NULL);
CREATE TABLE edits (
	id INTEGER NOT NULL, 
	change_id INTEGER NOT NULL, 
	subject VARCHAR NOT NULL, 
	row_id INTEGER NOT NULL, 
	field VARCHAR NOT NULL, 
	player INTEGER NOT NULL, 
	"before" TEXT, 
	"after" TEXT, 
	CONSTRAINT pk_edits PRIMARY KEY (id), 
	CONSTRAINT fk_edits_change_id FOREIGN KEY(change_id) REFERENCES changes (id) ON DELETE CASCADE
);
INSERT INTO "edits" VALUES(1,1,'games',1,'removed',0,'"unstarted"',NULL);
INSERT INTO "edits" VALUES(2,1,'games',1,'on_board',0,'false','true');
INSERT INTO "edits" VALUES(3,2,'games',2,'removed',0,'"unstarted"',NULL);
INSERT INTO "edits" VALUES(4,2,'games',2,'on_board',0,'false','true');
INSERT INTO "edits" VALUES(5,3,'hands',1,'entries',6,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:01.071418Z"}}');
INSERT INTO "edits" VALUES(6,3,'hands',1,'entries',7,NULL,'{"result":{"kind":"points","cards":[],"points":4,"as_written":false},"stamp":{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:01.071418Z"}}');
INSERT INTO "edits" VALUES(7,3,'hands',1,'entries',8,NULL,'{"result":{"kind":"points","cards":[],"points":12,"as_written":false},"stamp":{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:01.071418Z"}}');
INSERT INTO "edits" VALUES(8,4,'kept_saves',1,'open',0,'false','true');
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id INTEGER NOT NULL, 
	lot INTEGER NOT NULL, 
	day DATE NOT NULL, 
	opened_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	play_on BOOLEAN NOT NULL, 
	on_board BOOLEAN NOT NULL, 
	note VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	import_id INTEGER, 
	fingerprint VARCHAR, 
	rules TEXT NOT NULL, removed TEXT, adjustments TEXT DEFAULT '[]' NOT NULL, label INTEGER DEFAULT '1' NOT NULL, round INTEGER DEFAULT '1' NOT NULL, repeats INTEGER, origin TEXT, 
	CONSTRAINT fk_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,1,2,'2026-03-02','2026-03-02 12:00:00.830802',NULL,0,1,'',1,NULL,NULL,'{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}',NULL,'[]',1,1,NULL,NULL);
INSERT INTO "games" VALUES(2,2,8,'2026-03-02','2026-03-02 12:00:00.925550',NULL,0,1,'',2,NULL,NULL,'{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}',NULL,'[]',1,1,NULL,NULL);
CREATE TABLE hands (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	dealt TEXT NOT NULL, 
	dealer INTEGER, 
	named_first INTEGER, 
	side TEXT, 
	played_at DATETIME NOT NULL, 
	void BOOLEAN NOT NULL, 
	entries TEXT NOT NULL, confirmed BOOLEAN DEFAULT 0 NOT NULL, named_dealer INTEGER, 
	CONSTRAINT pk_hands PRIMARY KEY (id), 
	CONSTRAINT uq_hands_game_id_number UNIQUE (game_id, number), 
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES(1,2,1,'[6,7,8]',8,NULL,NULL,'2026-03-02 12:00:01.071418',0,'{"6":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:01.071418Z"}},"7":{"result":{"kind":"points","cards":[],"points":4,"as_written":false},"stamp":{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:01.071418Z"}},"8":{"result":{"kind":"points","cards":[],"points":12,"as_written":false},"stamp":{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:01.071418Z"}}}',0,NULL);
CREATE TABLE imports (
	id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	ticket VARCHAR NOT NULL, 
	hands_stored INTEGER NOT NULL, 
	hands_in_all INTEGER NOT NULL, 
	busy_at DATETIME, 
	shown BOOLEAN NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT fk_imports_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT uq_imports_ticket UNIQUE (ticket)
);
CREATE TABLE kept_passes (
	id INTEGER NOT NULL, 
	keyring VARCHAR NOT NULL, 
	slug VARCHAR NOT NULL, 
	cookie VARCHAR NOT NULL, 
	CONSTRAINT pk_kept_passes PRIMARY KEY (id), 
	CONSTRAINT uq_kept_passes_keyring_slug UNIQUE (keyring, slug)
);
CREATE TABLE kept_saves (
	id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	save TEXT NOT NULL, 
	stamp TEXT NOT NULL, 
	place TEXT, 
	open BOOLEAN NOT NULL, 
	CONSTRAINT pk_kept_saves PRIMARY KEY (id), 
	CONSTRAINT fk_kept_saves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "kept_saves" VALUES(1,2,'{"id":"b3d7934668ec83f8","entries":[{"player":8,"result":{"kind":"cards","cards":["wild","9"],"points":0,"as_written":false},"replaces":null}],"action":null,"game":2,"hand":1,"side":null,"replaces_side":null,"waited_ms":0,"seen":0,"after":null,"sure":false,"newcomers":[]}','{"name":null,"device":"ab5418c47731","at":"2026-03-02T12:00:01.469599Z"}',NULL,1);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	retired BOOLEAN NOT NULL, 
	hidden BOOLEAN NOT NULL, merged_into INTEGER, emoji VARCHAR, colour INTEGER DEFAULT '0' NOT NULL, handed_over TEXT, stand_in INTEGER, 
	CONSTRAINT uq_players_table_id_name_key UNIQUE (table_id, name_key), 
	CONSTRAINT fk_players_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1,1,'Ann','ann',1,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES(2,1,'Ben','ben',2,0,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES(3,1,'Cy','cy',3,0,0,NULL,NULL,2,NULL,NULL);
INSERT INTO "players" VALUES(4,1,'Dee','dee',4,0,0,NULL,NULL,3,NULL,NULL);
INSERT INTO "players" VALUES(5,1,'Eli','eli',5,0,0,NULL,NULL,4,NULL,NULL);
INSERT INTO "players" VALUES(6,2,'Ann','ann',1,0,0,NULL,NULL,0,NULL,NULL);
INSERT INTO "players" VALUES(7,2,'Ben','ben',2,0,0,NULL,NULL,1,NULL,NULL);
INSERT INTO "players" VALUES(8,2,'Cy','cy',3,0,0,NULL,NULL,2,NULL,NULL);
CREATE TABLE seats (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	team TEXT, 
	away BOOLEAN NOT NULL, 
	arrived_at DATETIME, hidden BOOLEAN DEFAULT 0 NOT NULL, left_at DATETIME, 
	CONSTRAINT pk_seats PRIMARY KEY (id), 
	CONSTRAINT uq_seats_game_id_player_id UNIQUE (game_id, player_id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1,1,1,1,NULL,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(2,1,2,2,NULL,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(3,1,3,3,NULL,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(4,1,4,4,NULL,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(5,1,5,5,NULL,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(6,2,6,1,NULL,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(7,2,7,2,NULL,0,NULL,0,NULL);
INSERT INTO "seats" VALUES(8,2,8,3,NULL,0,NULL,0,NULL);
CREATE TABLE shared_key (
	id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	CONSTRAINT pk_shared_key PRIMARY KEY (id)
);
CREATE TABLE tables (
	id INTEGER NOT NULL, 
	slug VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	time_zone VARCHAR NOT NULL, 
	rules TEXT NOT NULL, 
	missed_hand_chosen BOOLEAN NOT NULL, 
	revision INTEGER NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	watch_code VARCHAR NOT NULL, 
	join_code VARCHAR NOT NULL, 
	host_code VARCHAR NOT NULL, counts_one_pile BOOLEAN DEFAULT 0 NOT NULL, import_choices TEXT, layout_revision INTEGER DEFAULT '0' NOT NULL, has_questions BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_slug UNIQUE (slug), 
	CONSTRAINT uq_tables_watch_code UNIQUE (watch_code), 
	CONSTRAINT uq_tables_join_code UNIQUE (join_code), 
	CONSTRAINT uq_tables_host_code UNIQUE (host_code)
);
INSERT INTO "tables" VALUES(1,'feecr6mhzd','Ann''s table','UTC','{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}',0,1,0,'P85NX9STEQJX','V631R3VW4RWR','3JE9XPM0MWMB',0,NULL,1,0);
INSERT INTO "tables" VALUES(2,'27g387ystc','Ann''s table','UTC','{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}',0,3,0,'CKRKGHPXA65G','XSYCN700DWXF','7KSBW11YP0J1',0,NULL,3,1);
CREATE TABLE void_seals (
	id INTEGER NOT NULL, 
	seal VARCHAR NOT NULL, 
	CONSTRAINT pk_void_seals PRIMARY KEY (id), 
	CONSTRAINT uq_void_seals_seal UNIQUE (seal)
);
CREATE INDEX ix_changes_table_id_revision ON changes (table_id, revision);
CREATE INDEX ix_imports_table_id ON imports (table_id);
CREATE INDEX ix_edits_change_id ON edits (change_id);
CREATE INDEX ix_edits_subject_row_id_field ON edits (subject, row_id, field);
CREATE INDEX ix_games_import_id ON games (import_id);
CREATE INDEX ix_games_table_id_on_board ON games (table_id, on_board);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_games_table_id_day_ended_at_import_id_revision_removed ON games (table_id, day, ended_at, import_id, revision, removed);
CREATE INDEX ix_kept_saves_table_id ON kept_saves (table_id);
CREATE INDEX ix_games_repeats ON games (repeats);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',8);
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
