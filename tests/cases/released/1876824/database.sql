BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE changes (
	id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	stamp TEXT NOT NULL, 
	text VARCHAR NOT NULL, 
	undoable BOOLEAN NOT NULL, 
	CONSTRAINT pk_changes PRIMARY KEY (id), 
	CONSTRAINT fk_changes_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT uq_changes_token_table_id UNIQUE (token, table_id)
);
INSERT INTO "changes" VALUES(1,1,'ec59f62e377b75131eceb4f2809f09ec',1,'{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.220734Z"}','A game started with Ann, Ben and Undid: Al.',0);
INSERT INTO "changes" VALUES(2,1,'7bd16c15d3a9dacb',2,'{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.374467Z"}','Ann in hand 1: went out. Ben in hand 1: 77 (7, Skip, Wild). Undid: Al in hand 1: 3 (0, 3).',1);
INSERT INTO "changes" VALUES(3,1,'c2f35ee46eb8ee5b',3,'{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.413483Z"}','Ben in hand 2: went out.',1);
INSERT INTO "changes" VALUES(4,1,'0b5aa85c58abd308',4,'{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.434440Z"}','Undid: Ben in hand 2: went out.',1);
INSERT INTO "changes" VALUES(5,1,'74a672753ef1c876',5,'{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.477754Z"}','The game ended.',1);
INSERT INTO "changes" VALUES(6,1,'a54b4b9d061678f1',6,'{"name":null,"device":"3e6ad9631922","at":"2026-03-02T11:30:00.013897Z"}','A game started with Ann, Ben and Undid: Al.',0);
INSERT INTO "changes" VALUES(7,1,'58cf49ec445f02bf',7,'{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.057082Z"}','Ben in hand 1: went out. Ann in hand 1: 59 (Wild Draw Four, 9). Undid: Al in hand 1: 12.',1);
INSERT INTO "changes" VALUES(8,1,'fb4a25812321f4ee',8,'{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.081150Z"}','Ann in hand 2: went out. Undid: Al in hand 2: 5 (one card).',1);
INSERT INTO "changes" VALUES(9,1,'b33ed3c312892e50',9,'{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.098345Z"}','Target: 300 (was 500).',1);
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
INSERT INTO "edits" VALUES(1,2,'hands',1,'entries',1,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.374467Z"}}');
INSERT INTO "edits" VALUES(2,2,'hands',1,'entries',2,NULL,'{"result":{"kind":"cards","cards":["7","skip","wild"],"points":0,"as_written":false},"stamp":{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.374467Z"}}');
INSERT INTO "edits" VALUES(3,2,'hands',1,'entries',3,NULL,'{"result":{"kind":"cards","cards":["0","3"],"points":0,"as_written":false},"stamp":{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.374467Z"}}');
INSERT INTO "edits" VALUES(4,3,'hands',2,'entries',2,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.413483Z"}}');
INSERT INTO "edits" VALUES(5,4,'hands',2,'entries',2,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.413483Z"}}',NULL);
INSERT INTO "edits" VALUES(6,5,'games',1,'ended_at',0,NULL,'"2026-03-01T19:00:00.477754Z"');
INSERT INTO "edits" VALUES(7,6,'games',1,'on_board',0,'true','false');
INSERT INTO "edits" VALUES(8,7,'hands',3,'entries',2,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.057082Z"}}');
INSERT INTO "edits" VALUES(9,7,'hands',3,'entries',1,NULL,'{"result":{"kind":"cards","cards":["draw4","9"],"points":0,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.057082Z"}}');
INSERT INTO "edits" VALUES(10,7,'hands',3,'entries',3,NULL,'{"result":{"kind":"points","cards":[],"points":12,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.057082Z"}}');
INSERT INTO "edits" VALUES(11,8,'hands',4,'entries',1,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.081150Z"}}');
INSERT INTO "edits" VALUES(12,8,'hands',4,'entries',3,NULL,'{"result":{"kind":"cards","cards":["5"],"points":0,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.081150Z"}}');
INSERT INTO "edits" VALUES(13,9,'games',2,'rules',0,'{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}]}','{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"own_rules":[],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":true,"reverse_skips_with_two":true,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":300,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}');
INSERT INTO "edits" VALUES(14,9,'tables',1,'rules',0,'{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}]}','{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"own_rules":[],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":true,"reverse_skips_with_two":true,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":300,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}');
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
	rules TEXT NOT NULL, 
	CONSTRAINT fk_games_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,1,3,'2026-03-01','2026-03-01 19:00:00.220734','2026-03-01 19:00:00.477754',0,0,'',6,NULL,NULL,'{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}]}');
INSERT INTO "games" VALUES(2,1,2,'2026-03-02','2026-03-02 11:30:00.013897',NULL,0,1,'',9,NULL,NULL,'{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"own_rules":[],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":true,"reverse_skips_with_two":true,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":300,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}');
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
	entries TEXT NOT NULL, 
	CONSTRAINT pk_hands PRIMARY KEY (id), 
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_hands_game_id_number UNIQUE (game_id, number)
);
INSERT INTO "hands" VALUES(1,1,1,'[1,2,3]',3,NULL,NULL,'2026-03-01 19:00:00.374467',0,'{"1":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.374467Z"}},"2":{"result":{"kind":"cards","cards":["7","skip","wild"],"points":0,"as_written":false},"stamp":{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.374467Z"}},"3":{"result":{"kind":"cards","cards":["0","3"],"points":0,"as_written":false},"stamp":{"name":null,"device":"3e6ad9631922","at":"2026-03-01T19:00:00.374467Z"}}}');
INSERT INTO "hands" VALUES(2,1,2,'[1,2,3]',1,NULL,NULL,'2026-03-01 19:00:00.413483',0,'{}');
INSERT INTO "hands" VALUES(3,2,1,'[1,2,3]',2,NULL,NULL,'2026-03-02 11:30:00.057082',0,'{"2":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.057082Z"}},"1":{"result":{"kind":"cards","cards":["draw4","9"],"points":0,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.057082Z"}},"3":{"result":{"kind":"points","cards":[],"points":12,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.057082Z"}}}');
INSERT INTO "hands" VALUES(4,2,2,'[1,2,3]',3,NULL,NULL,'2026-03-02 11:30:00.081150',0,'{"1":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.081150Z"}},"3":{"result":{"kind":"cards","cards":["5"],"points":0,"as_written":false},"stamp":{"name":"Ben","device":"3d0eee38ff0e","at":"2026-03-02T11:30:00.081150Z"}}}');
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
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	retired BOOLEAN NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	CONSTRAINT fk_players_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_table_id_name_key UNIQUE (table_id, name_key)
);
INSERT INTO "players" VALUES(1,1,'Ann','ann',1,0,0);
INSERT INTO "players" VALUES(2,1,'Ben','ben',2,0,0);
INSERT INTO "players" VALUES(3,1,'Undid: Al','undid: al',3,0,0);
CREATE TABLE seats (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	team TEXT, 
	away BOOLEAN NOT NULL, 
	arrived_at DATETIME, 
	CONSTRAINT pk_seats PRIMARY KEY (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_seats_game_id_player_id UNIQUE (game_id, player_id)
);
INSERT INTO "seats" VALUES(1,1,1,1,NULL,0,NULL);
INSERT INTO "seats" VALUES(2,1,2,2,NULL,0,NULL);
INSERT INTO "seats" VALUES(3,1,3,3,NULL,0,NULL);
INSERT INTO "seats" VALUES(4,2,1,1,NULL,0,NULL);
INSERT INTO "seats" VALUES(5,2,2,2,NULL,0,NULL);
INSERT INTO "seats" VALUES(6,2,3,3,NULL,0,NULL);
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
	host_code VARCHAR NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_host_code UNIQUE (host_code), 
	CONSTRAINT uq_tables_join_code UNIQUE (join_code), 
	CONSTRAINT uq_tables_slug UNIQUE (slug), 
	CONSTRAINT uq_tables_watch_code UNIQUE (watch_code)
);
INSERT INTO "tables" VALUES(1,'wm4v4s6dtc','Ann''s table','UTC','{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"own_rules":[],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":true,"reverse_skips_with_two":true,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":300,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}',0,9,0,'YW78WTRZCF7N','HDG87TBSK19E','VYNFE0MER5K1');
CREATE INDEX ix_changes_table_id_revision ON changes (table_id, revision);
CREATE INDEX ix_imports_table_id ON imports (table_id);
CREATE INDEX ix_edits_change_id ON edits (change_id);
CREATE INDEX ix_edits_subject_row_id_field ON edits (subject, row_id, field);
CREATE INDEX ix_games_import_id ON games (import_id);
CREATE INDEX ix_games_table_id_day_ended_at_import_id_revision ON games (table_id, day, ended_at, import_id, revision);
CREATE INDEX ix_games_table_id_on_board ON games (table_id, on_board);
CREATE INDEX ix_seats_player_id ON seats (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',3);
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
