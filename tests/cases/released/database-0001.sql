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
INSERT INTO "changes" VALUES(1,1,'0fd2197df5ad26770879fcc04021161f',1,'{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.021522Z"}','A game started with Ann, Ben, Cy, Dee and Eli.',0);
INSERT INTO "changes" VALUES(2,1,'98d2e54c4b03644fee96aa4da123e080',2,'{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.072840Z"}','Imported 1 game, 2 hands.',1);
INSERT INTO "changes" VALUES(3,1,'51b04a5129f0b84d',3,'{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.216113Z"}','Zoë retired.',1);
INSERT INTO "changes" VALUES(4,1,'816cdbd8fc9fd7cf',4,'{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}','Ann in hand 1: went out. Ben in hand 1: 77 (7, Skip, Wild). Cy in hand 1: 3 (0, 3). Dee in hand 1: 99 (Draw Two ×2, 9, Wild Draw Four). Eli in hand 1: 5 (one card).',1);
INSERT INTO "changes" VALUES(5,1,'f392e29fa3e28966',5,'{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.293403Z"}','Ann in hand 2: 1. Ben in hand 2: went out.',1);
INSERT INTO "changes" VALUES(6,1,'47ca1b10c6950aa9',6,'{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.316754Z"}','Hand 2 is void.',1);
INSERT INTO "changes" VALUES(7,1,'7ced1b09245b75d3',7,'{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}','Ann in hand 3: 12. Ben in hand 3: went out. Cy in hand 3: sat out. Dee in hand 3: 1 (one card). Eli in hand 3: 9 (one card).',1);
INSERT INTO "changes" VALUES(8,1,'d67688a6641a8b20',8,'{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.368798Z"}','The game of 27 February has a new note.',1);
INSERT INTO "changes" VALUES(9,1,'98bdc20bb9cb967c',9,'{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.389638Z"}','The game ended.',1);
INSERT INTO "changes" VALUES(10,1,'0ce3ec741a602ed4',10,'{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.411186Z"}','The rules are now Flip, with 2 changes.',1);
INSERT INTO "changes" VALUES(11,1,'19a37286988c1afa',11,'{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.436064Z"}','A game started with Ann, Ben, Cy and Dee.',0);
INSERT INTO "changes" VALUES(12,1,'5eccdc11813d6c09',12,'{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.457087Z"}','The game is played in two teams.',1);
INSERT INTO "changes" VALUES(13,1,'9896d2a017d31628',13,'{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.479394Z"}','Hand 1 ended on the dark side. Ann in hand 1: went out. Ben in hand 1: 21 (Draw Five, 1). Cy in hand 1: 40 (Wild). Dee in hand 1: 9.',1);
INSERT INTO "changes" VALUES(14,1,'f129206db8543678',14,'{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.503047Z"}','Hand 2 ended on the light side. Ben in hand 2: went out. Ann in hand 2: 10 (Draw One). Cy in hand 2: 2 (one card).',1);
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
INSERT INTO "edits" VALUES(1,2,'imports',1,'shown',0,'false','true');
INSERT INTO "edits" VALUES(2,2,'players',6,'hidden',0,'true','false');
INSERT INTO "edits" VALUES(3,2,'players',6,'name_key',0,'"\n1\nzoë"','"zoë"');
INSERT INTO "edits" VALUES(4,3,'players',6,'retired',0,'false','true');
INSERT INTO "edits" VALUES(5,4,'hands',3,'entries',1,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}}');
INSERT INTO "edits" VALUES(6,4,'hands',3,'entries',2,NULL,'{"result":{"kind":"cards","cards":["7","skip","wild"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}}');
INSERT INTO "edits" VALUES(7,4,'hands',3,'entries',3,NULL,'{"result":{"kind":"cards","cards":["0","3"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}}');
INSERT INTO "edits" VALUES(8,4,'hands',3,'entries',4,NULL,'{"result":{"kind":"cards","cards":["draw2","draw2","9","draw4"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}}');
INSERT INTO "edits" VALUES(9,4,'hands',3,'entries',5,NULL,'{"result":{"kind":"cards","cards":["5"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}}');
INSERT INTO "edits" VALUES(10,5,'hands',4,'entries',1,NULL,'{"result":{"kind":"points","cards":[],"points":1,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.293403Z"}}');
INSERT INTO "edits" VALUES(11,5,'hands',4,'entries',2,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.293403Z"}}');
INSERT INTO "edits" VALUES(12,6,'hands',4,'void',0,'false','true');
INSERT INTO "edits" VALUES(13,7,'hands',5,'entries',1,NULL,'{"result":{"kind":"points","cards":[],"points":12,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}}');
INSERT INTO "edits" VALUES(14,7,'hands',5,'entries',2,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}}');
INSERT INTO "edits" VALUES(15,7,'hands',5,'entries',3,NULL,'{"result":{"kind":"sat-out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}}');
INSERT INTO "edits" VALUES(16,7,'hands',5,'entries',4,NULL,'{"result":{"kind":"cards","cards":["1"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}}');
INSERT INTO "edits" VALUES(17,7,'hands',5,'entries',5,NULL,'{"result":{"kind":"cards","cards":["9"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}}');
INSERT INTO "edits" VALUES(18,8,'games',1,'note',0,'""','"Cake day"');
INSERT INTO "edits" VALUES(19,9,'games',1,'ended_at',0,NULL,'"2026-02-27T12:00:03.389638Z"');
INSERT INTO "edits" VALUES(20,10,'tables',1,'rules',0,'{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"decks":2,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","stack_draw_two":true,"stack_draw_four":true,"defence":true,"challenge":false,"method":"own-cards","going_out":-25,"ending":"day","first_player":"highest-hand","may_name_first":true}','{"preset":"flip","deck":"flip","cards":[{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"draw1","name":"Draw One","face":"+1","look":"action","points":10,"copies":8,"key":"d","side":"light"},{"id":"draw5","name":"Draw Five","face":"+5","look":"action","points":20,"copies":8,"key":"d","side":"dark"},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":"light"},{"id":"skip-everyone","name":"Skip Everyone","face":"⊘ all","look":"action","points":30,"copies":8,"key":"s","side":"dark"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"flip","name":"Flip","face":"Flip","look":"action","points":20,"copies":8,"key":"l"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":40,"copies":4,"key":"w"},{"id":"wild-draw2","name":"Wild Draw Two","face":"+2","look":"wild","points":50,"copies":4,"key":"f","side":"light"},{"id":"wild-draw-color","name":"Wild Draw Color","face":"+Color","look":"wild","points":60,"copies":4,"key":"f","side":"dark"},{"id":"own-a5e7c002","name":"Boss","face":"Boss","look":"own","points":100,"copies":null,"key":"","side":null}],"own_rules":["Winner shuffles"],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":false,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":500,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}');
INSERT INTO "edits" VALUES(21,11,'games',1,'on_board',0,'true','false');
INSERT INTO "edits" VALUES(22,12,'seats',8,'team',0,NULL,'"A"');
INSERT INTO "edits" VALUES(23,12,'seats',9,'team',0,NULL,'"B"');
INSERT INTO "edits" VALUES(24,12,'seats',10,'team',0,NULL,'"A"');
INSERT INTO "edits" VALUES(25,12,'seats',11,'team',0,NULL,'"B"');
INSERT INTO "edits" VALUES(26,13,'hands',6,'side',0,NULL,'"dark"');
INSERT INTO "edits" VALUES(27,13,'hands',6,'entries',1,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.479394Z"}}');
INSERT INTO "edits" VALUES(28,13,'hands',6,'entries',2,NULL,'{"result":{"kind":"cards","cards":["draw5","1"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.479394Z"}}');
INSERT INTO "edits" VALUES(29,13,'hands',6,'entries',3,NULL,'{"result":{"kind":"cards","cards":["wild"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.479394Z"}}');
INSERT INTO "edits" VALUES(30,13,'hands',6,'entries',4,NULL,'{"result":{"kind":"points","cards":[],"points":9,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.479394Z"}}');
INSERT INTO "edits" VALUES(31,14,'hands',7,'side',0,NULL,'"light"');
INSERT INTO "edits" VALUES(32,14,'hands',7,'entries',2,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.503047Z"}}');
INSERT INTO "edits" VALUES(33,14,'hands',7,'entries',1,NULL,'{"result":{"kind":"cards","cards":["draw1"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.503047Z"}}');
INSERT INTO "edits" VALUES(34,14,'hands',7,'entries',3,NULL,'{"result":{"kind":"cards","cards":["2"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.503047Z"}}');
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
INSERT INTO "games" VALUES(1,1,4,'2026-02-27','2026-02-27 12:00:03.021522','2026-02-27 12:00:03.389638',0,0,'Cake day',11,NULL,NULL,'{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"decks":2,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","stack_draw_two":true,"stack_draw_four":true,"defence":true,"challenge":false,"method":"own-cards","going_out":-25,"ending":"day","first_player":"highest-hand","may_name_first":true}');
INSERT INTO "games" VALUES(2,1,1,'2026-02-20','2026-02-20 20:00:00.000000','2026-02-20 20:00:00.000000',0,0,'',0,1,'3cdef33157211fe9b6442b28-1','{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"decks":2,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","stack_draw_two":true,"stack_draw_four":true,"defence":true,"challenge":false,"method":"own-cards","going_out":-25,"ending":"day","first_player":"highest-hand","may_name_first":true}');
INSERT INTO "games" VALUES(3,1,1,'2026-03-02','2026-03-02 12:00:03.436064',NULL,0,1,'',14,NULL,NULL,'{"preset":"flip","deck":"flip","cards":[{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"draw1","name":"Draw One","face":"+1","look":"action","points":10,"copies":8,"key":"d","side":"light"},{"id":"draw5","name":"Draw Five","face":"+5","look":"action","points":20,"copies":8,"key":"d","side":"dark"},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":"light"},{"id":"skip-everyone","name":"Skip Everyone","face":"⊘ all","look":"action","points":30,"copies":8,"key":"s","side":"dark"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"flip","name":"Flip","face":"Flip","look":"action","points":20,"copies":8,"key":"l"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":40,"copies":4,"key":"w"},{"id":"wild-draw2","name":"Wild Draw Two","face":"+2","look":"wild","points":50,"copies":4,"key":"f","side":"light"},{"id":"wild-draw-color","name":"Wild Draw Color","face":"+Color","look":"wild","points":60,"copies":4,"key":"f","side":"dark"},{"id":"own-a5e7c002","name":"Boss","face":"Boss","look":"own","points":100,"copies":null,"key":"","side":null}],"own_rules":["Winner shuffles"],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":false,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":500,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}');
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
INSERT INTO "hands" VALUES(1,2,1,'[1,6]',NULL,NULL,NULL,'2026-02-20 20:00:00.000000',0,'{"1":{"result":{"kind":"out","cards":[],"points":-25,"as_written":true},"stamp":null},"6":{"result":{"kind":"points","cards":[],"points":30,"as_written":true},"stamp":null}}');
INSERT INTO "hands" VALUES(2,2,2,'[1,6]',NULL,NULL,NULL,'2026-02-20 20:00:00.000000',0,'{"1":{"result":{"kind":"points","cards":[],"points":4,"as_written":true},"stamp":null},"6":{"result":{"kind":"points","cards":[],"points":9,"as_written":true},"stamp":null}}');
INSERT INTO "hands" VALUES(3,1,1,'[1,2,3,4,5]',4,NULL,NULL,'2026-02-27 12:00:03.265220',0,'{"1":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}},"2":{"result":{"kind":"cards","cards":["7","skip","wild"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}},"3":{"result":{"kind":"cards","cards":["0","3"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}},"4":{"result":{"kind":"cards","cards":["draw2","draw2","9","draw4"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}},"5":{"result":{"kind":"cards","cards":["5"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.265220Z"}}}');
INSERT INTO "hands" VALUES(4,1,2,'[1,2,3,4,5]',5,NULL,NULL,'2026-02-27 12:00:03.293403',1,'{"1":{"result":{"kind":"points","cards":[],"points":1,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.293403Z"}},"2":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.293403Z"}}}');
INSERT INTO "hands" VALUES(5,1,3,'[1,2,3,4,5]',5,NULL,NULL,'2026-02-27 12:00:03.345396',0,'{"1":{"result":{"kind":"points","cards":[],"points":12,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}},"2":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}},"3":{"result":{"kind":"sat-out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}},"4":{"result":{"kind":"cards","cards":["1"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}},"5":{"result":{"kind":"cards","cards":["9"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-02-27T12:00:03.345396Z"}}}');
INSERT INTO "hands" VALUES(6,3,1,'[1,2,3,4]',1,NULL,'"dark"','2026-03-02 12:00:03.479394',0,'{"1":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.479394Z"}},"2":{"result":{"kind":"cards","cards":["draw5","1"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.479394Z"}},"3":{"result":{"kind":"cards","cards":["wild"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.479394Z"}},"4":{"result":{"kind":"points","cards":[],"points":9,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.479394Z"}}}');
INSERT INTO "hands" VALUES(7,3,2,'[1,2,3,4]',2,NULL,'"light"','2026-03-02 12:00:03.503047',0,'{"2":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.503047Z"}},"1":{"result":{"kind":"cards","cards":["draw1"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.503047Z"}},"3":{"result":{"kind":"cards","cards":["2"],"points":0,"as_written":false},"stamp":{"name":null,"device":"00df1b0ad891","at":"2026-03-02T12:00:03.503047Z"}}}');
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
INSERT INTO "imports" VALUES(1,1,'1772193603d2e74d40e8ac068b7225f2f6',2,2,NULL,1);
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
INSERT INTO "players" VALUES(3,1,'Cy','cy',3,0,0);
INSERT INTO "players" VALUES(4,1,'Dee','dee',4,0,0);
INSERT INTO "players" VALUES(5,1,'Eli','eli',5,0,0);
INSERT INTO "players" VALUES(6,1,'Zoë','zoë',6,1,0);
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
INSERT INTO "seats" VALUES(4,1,4,4,NULL,0,NULL);
INSERT INTO "seats" VALUES(5,1,5,5,NULL,0,NULL);
INSERT INTO "seats" VALUES(6,2,1,1,NULL,0,NULL);
INSERT INTO "seats" VALUES(7,2,6,2,NULL,0,NULL);
INSERT INTO "seats" VALUES(8,3,1,1,'"A"',0,NULL);
INSERT INTO "seats" VALUES(9,3,2,2,'"B"',0,NULL);
INSERT INTO "seats" VALUES(10,3,3,3,'"A"',0,NULL);
INSERT INTO "seats" VALUES(11,3,4,4,'"B"',0,NULL);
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
INSERT INTO "tables" VALUES(1,'5hr70t3trn','Ann''s table','America/Los_Angeles','{"preset":"flip","deck":"flip","cards":[{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"draw1","name":"Draw One","face":"+1","look":"action","points":10,"copies":8,"key":"d","side":"light"},{"id":"draw5","name":"Draw Five","face":"+5","look":"action","points":20,"copies":8,"key":"d","side":"dark"},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":"light"},{"id":"skip-everyone","name":"Skip Everyone","face":"⊘ all","look":"action","points":30,"copies":8,"key":"s","side":"dark"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"flip","name":"Flip","face":"Flip","look":"action","points":20,"copies":8,"key":"l"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":40,"copies":4,"key":"w"},{"id":"wild-draw2","name":"Wild Draw Two","face":"+2","look":"wild","points":50,"copies":4,"key":"f","side":"light"},{"id":"wild-draw-color","name":"Wild Draw Color","face":"+Color","look":"wild","points":60,"copies":4,"key":"f","side":"dark"},{"id":"own-a5e7c002","name":"Boss","face":"Boss","look":"own","points":100,"copies":null,"key":"","side":null}],"own_rules":["Winner shuffles"],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":false,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":500,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}',0,14,0,'ZZ7TDNCTEZCG','JKEJAMBDDMNA','GWHE7E2KYCVW');
CREATE INDEX ix_changes_table_id_revision ON changes (table_id, revision);
CREATE INDEX ix_imports_table_id ON imports (table_id);
CREATE INDEX ix_edits_change_id ON edits (change_id);
CREATE INDEX ix_edits_subject_row_id_field ON edits (subject, row_id, field);
CREATE INDEX ix_games_import_id ON games (import_id);
CREATE INDEX ix_games_table_id_day_ended_at_import_id_revision ON games (table_id, day, ended_at, import_id, revision);
CREATE INDEX ix_games_table_id_on_board ON games (table_id, on_board);
CREATE INDEX ix_seats_player_id ON seats (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',6);
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
