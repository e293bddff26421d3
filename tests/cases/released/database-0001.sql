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
INSERT INTO "changes" VALUES(1,1,'d0c19922bb07d802d25e58e9c2998524',1,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.401778Z"}','A game started with Ann, Ben, Cy, Dee and Eli.',0);
INSERT INTO "changes" VALUES(2,1,'dbda9c2b26d1dfb8b48e2f5eeac11d93',2,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.463523Z"}','Imported 1 game, 2 hands.',1);
INSERT INTO "changes" VALUES(3,1,'fdb024f68ba8e677',3,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.634507Z"}','Zoë retired.',1);
INSERT INTO "changes" VALUES(4,1,'dc7913ebd7ccd89c',4,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}','Ann in hand 1: went out. Ben in hand 1: 77 (7, Skip, Wild). Cy in hand 1: 3 (0, 3). Dee in hand 1: 99 (Draw Two ×2, 9, Wild Draw Four). Eli in hand 1: 5 (one card).',1);
INSERT INTO "changes" VALUES(5,1,'ca851d694e366293',5,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.741936Z"}','Ann in hand 2: 1. Ben in hand 2: went out.',1);
INSERT INTO "changes" VALUES(6,1,'4859fe61737bf8c5',6,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.772585Z"}','Hand 2 is void.',1);
INSERT INTO "changes" VALUES(7,1,'a5deaa71f4e81bf2',7,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}','Ann in hand 3: 12. Ben in hand 3: went out. Cy in hand 3: sat out. Dee in hand 3: 1 (one card). Eli in hand 3: 9 (one card).',1);
INSERT INTO "changes" VALUES(8,1,'c620456520d92529',8,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.852541Z"}','The game of 27 February has a new note.',1);
INSERT INTO "changes" VALUES(9,1,'ba124854ce1bcf3b',9,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.880547Z"}','The game ended.',1);
INSERT INTO "changes" VALUES(10,1,'8112f0e423b4d11b',10,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.904996Z"}','The rules are now Flip, with 2 changes.',1);
INSERT INTO "changes" VALUES(11,1,'a399f1d0a1c26a94',11,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.928365Z"}','A game started with Ann, Ben, Cy and Dee.',0);
INSERT INTO "changes" VALUES(12,1,'d9c1cd10dda0349f',12,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.944740Z"}','The game is played in two teams.',1);
INSERT INTO "changes" VALUES(13,1,'fe94e8378b6d456a',13,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.963593Z"}','Hand 1 ended on the dark side. Ann in hand 1: went out. Ben in hand 1: 21 (Draw Five, 1). Cy in hand 1: 40 (Wild). Dee in hand 1: 9.',1);
INSERT INTO "changes" VALUES(14,1,'725c7e1232340c0d',14,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.989065Z"}','Hand 2 ended on the light side. Ben in hand 2: went out. Ann in hand 2: 10 (Draw One). Cy in hand 2: 2 (one card).',1);
CREATE TABLE edits (
	id INTEGER NOT NULL, 
	change_id INTEGER NOT NULL, 
	subject VARCHAR NOT NULL, 
	row_id INTEGER NOT NULL, 
	field VARCHAR NOT NULL, 
	"before" TEXT, 
	"after" TEXT, 
	CONSTRAINT pk_edits PRIMARY KEY (id), 
	CONSTRAINT fk_edits_change_id FOREIGN KEY(change_id) REFERENCES changes (id) ON DELETE CASCADE
);
INSERT INTO "edits" VALUES(1,2,'imports',1,'shown','false','true');
INSERT INTO "edits" VALUES(2,2,'players',6,'hidden','true','false');
INSERT INTO "edits" VALUES(3,2,'players',6,'name_key','"\n1\nzoë"','"zoë"');
INSERT INTO "edits" VALUES(4,3,'players',6,'retired','false','true');
INSERT INTO "edits" VALUES(5,4,'entries',5,'result',NULL,'{"kind":"out","cards":[],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(6,4,'entries',5,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "edits" VALUES(7,4,'entries',6,'result',NULL,'{"kind":"cards","cards":["7","skip","wild"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(8,4,'entries',6,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "edits" VALUES(9,4,'entries',7,'result',NULL,'{"kind":"cards","cards":["0","3"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(10,4,'entries',7,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "edits" VALUES(11,4,'entries',8,'result',NULL,'{"kind":"cards","cards":["draw2","draw2","9","draw4"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(12,4,'entries',8,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "edits" VALUES(13,4,'entries',9,'result',NULL,'{"kind":"cards","cards":["5"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(14,4,'entries',9,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "edits" VALUES(15,5,'entries',10,'result',NULL,'{"kind":"points","cards":[],"points":1,"as_written":false}');
INSERT INTO "edits" VALUES(16,5,'entries',10,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.741936Z"}');
INSERT INTO "edits" VALUES(17,5,'entries',11,'result',NULL,'{"kind":"out","cards":[],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(18,5,'entries',11,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.741936Z"}');
INSERT INTO "edits" VALUES(19,6,'hands',4,'void','false','true');
INSERT INTO "edits" VALUES(20,7,'entries',12,'result',NULL,'{"kind":"points","cards":[],"points":12,"as_written":false}');
INSERT INTO "edits" VALUES(21,7,'entries',12,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "edits" VALUES(22,7,'entries',13,'result',NULL,'{"kind":"out","cards":[],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(23,7,'entries',13,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "edits" VALUES(24,7,'entries',14,'result',NULL,'{"kind":"sat-out","cards":[],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(25,7,'entries',14,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "edits" VALUES(26,7,'entries',15,'result',NULL,'{"kind":"cards","cards":["1"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(27,7,'entries',15,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "edits" VALUES(28,7,'entries',16,'result',NULL,'{"kind":"cards","cards":["9"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(29,7,'entries',16,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "edits" VALUES(30,8,'games',1,'note','""','"Cake day"');
INSERT INTO "edits" VALUES(31,9,'games',1,'ended_at',NULL,'"2026-02-27T12:00:03.880547Z"');
INSERT INTO "edits" VALUES(32,10,'tables',1,'rules','{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"decks":2,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","stack_draw_two":true,"stack_draw_four":true,"defence":true,"challenge":false,"method":"own-cards","going_out":-25,"ending":"day","first_player":"highest-hand","may_name_first":true}','{"preset":"flip","deck":"flip","cards":[{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"draw1","name":"Draw One","face":"+1","look":"action","points":10,"copies":8,"key":"d","side":"light"},{"id":"draw5","name":"Draw Five","face":"+5","look":"action","points":20,"copies":8,"key":"d","side":"dark"},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":"light"},{"id":"skip-everyone","name":"Skip Everyone","face":"⊘ all","look":"action","points":30,"copies":8,"key":"s","side":"dark"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"flip","name":"Flip","face":"Flip","look":"action","points":20,"copies":8,"key":"l"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":40,"copies":4,"key":"w"},{"id":"wild-draw2","name":"Wild Draw Two","face":"+2","look":"wild","points":50,"copies":4,"key":"f","side":"light"},{"id":"wild-draw-color","name":"Wild Draw Color","face":"+Color","look":"wild","points":60,"copies":4,"key":"f","side":"dark"},{"id":"own-a5e7c002","name":"Boss","face":"Boss","look":"own","points":100,"copies":null,"key":"","side":null}],"own_rules":["Winner shuffles"],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":false,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":500,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}');
INSERT INTO "edits" VALUES(33,11,'games',1,'on_board','true','false');
INSERT INTO "edits" VALUES(34,12,'seats',8,'team',NULL,'"A"');
INSERT INTO "edits" VALUES(35,12,'seats',9,'team',NULL,'"B"');
INSERT INTO "edits" VALUES(36,12,'seats',10,'team',NULL,'"A"');
INSERT INTO "edits" VALUES(37,12,'seats',11,'team',NULL,'"B"');
INSERT INTO "edits" VALUES(38,13,'hands',6,'side',NULL,'"dark"');
INSERT INTO "edits" VALUES(39,13,'entries',17,'result',NULL,'{"kind":"out","cards":[],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(40,13,'entries',17,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.963593Z"}');
INSERT INTO "edits" VALUES(41,13,'entries',18,'result',NULL,'{"kind":"cards","cards":["draw5","1"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(42,13,'entries',18,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.963593Z"}');
INSERT INTO "edits" VALUES(43,13,'entries',19,'result',NULL,'{"kind":"cards","cards":["wild"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(44,13,'entries',19,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.963593Z"}');
INSERT INTO "edits" VALUES(45,13,'entries',20,'result',NULL,'{"kind":"points","cards":[],"points":9,"as_written":false}');
INSERT INTO "edits" VALUES(46,13,'entries',20,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.963593Z"}');
INSERT INTO "edits" VALUES(47,14,'hands',7,'side',NULL,'"light"');
INSERT INTO "edits" VALUES(48,14,'entries',21,'result',NULL,'{"kind":"out","cards":[],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(49,14,'entries',21,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.989065Z"}');
INSERT INTO "edits" VALUES(50,14,'entries',22,'result',NULL,'{"kind":"cards","cards":["draw1"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(51,14,'entries',22,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.989065Z"}');
INSERT INTO "edits" VALUES(52,14,'entries',23,'result',NULL,'{"kind":"cards","cards":["2"],"points":0,"as_written":false}');
INSERT INTO "edits" VALUES(53,14,'entries',23,'stamp',NULL,'{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.989065Z"}');
CREATE TABLE entries (
	id INTEGER NOT NULL, 
	hand_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	result TEXT, 
	stamp TEXT, 
	CONSTRAINT pk_entries PRIMARY KEY (id), 
	CONSTRAINT fk_entries_hand_id FOREIGN KEY(hand_id) REFERENCES hands (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entries_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_entries_hand_id_player_id UNIQUE (hand_id, player_id)
);
INSERT INTO "entries" VALUES(1,1,1,'{"kind":"out","cards":[],"points":-25,"as_written":true}',NULL);
INSERT INTO "entries" VALUES(2,1,6,'{"kind":"points","cards":[],"points":30,"as_written":true}',NULL);
INSERT INTO "entries" VALUES(3,2,1,'{"kind":"points","cards":[],"points":4,"as_written":true}',NULL);
INSERT INTO "entries" VALUES(4,2,6,'{"kind":"points","cards":[],"points":9,"as_written":true}',NULL);
INSERT INTO "entries" VALUES(5,3,1,'{"kind":"out","cards":[],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "entries" VALUES(6,3,2,'{"kind":"cards","cards":["7","skip","wild"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "entries" VALUES(7,3,3,'{"kind":"cards","cards":["0","3"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "entries" VALUES(8,3,4,'{"kind":"cards","cards":["draw2","draw2","9","draw4"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "entries" VALUES(9,3,5,'{"kind":"cards","cards":["5"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.692075Z"}');
INSERT INTO "entries" VALUES(10,4,1,'{"kind":"points","cards":[],"points":1,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.741936Z"}');
INSERT INTO "entries" VALUES(11,4,2,'{"kind":"out","cards":[],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.741936Z"}');
INSERT INTO "entries" VALUES(12,5,1,'{"kind":"points","cards":[],"points":12,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "entries" VALUES(13,5,2,'{"kind":"out","cards":[],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "entries" VALUES(14,5,3,'{"kind":"sat-out","cards":[],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "entries" VALUES(15,5,4,'{"kind":"cards","cards":["1"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "entries" VALUES(16,5,5,'{"kind":"cards","cards":["9"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-02-27T12:00:03.806195Z"}');
INSERT INTO "entries" VALUES(17,6,1,'{"kind":"out","cards":[],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.963593Z"}');
INSERT INTO "entries" VALUES(18,6,2,'{"kind":"cards","cards":["draw5","1"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.963593Z"}');
INSERT INTO "entries" VALUES(19,6,3,'{"kind":"cards","cards":["wild"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.963593Z"}');
INSERT INTO "entries" VALUES(20,6,4,'{"kind":"points","cards":[],"points":9,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.963593Z"}');
INSERT INTO "entries" VALUES(21,7,2,'{"kind":"out","cards":[],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.989065Z"}');
INSERT INTO "entries" VALUES(22,7,1,'{"kind":"cards","cards":["draw1"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.989065Z"}');
INSERT INTO "entries" VALUES(23,7,3,'{"kind":"cards","cards":["2"],"points":0,"as_written":false}','{"name":null,"device":"7bf578aa8048","at":"2026-03-02T12:00:03.989065Z"}');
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
INSERT INTO "games" VALUES(1,1,3,'2026-02-27','2026-02-27 12:00:03.401778','2026-02-27 12:00:03.880547',0,0,'Cake day',11,NULL,NULL,'{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"decks":2,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","stack_draw_two":true,"stack_draw_four":true,"defence":true,"challenge":false,"method":"own-cards","going_out":-25,"ending":"day","first_player":"highest-hand","may_name_first":true}');
INSERT INTO "games" VALUES(2,1,1,'2026-02-20','2026-02-20 20:00:00.000000','2026-02-20 20:00:00.000000',0,0,'',0,1,'3cdef33157211fe9b6442b28-1','{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w"},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f"}],"decks":2,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","stack_draw_two":true,"stack_draw_four":true,"defence":true,"challenge":false,"method":"own-cards","going_out":-25,"ending":"day","first_player":"highest-hand","may_name_first":true}');
INSERT INTO "games" VALUES(3,1,3,'2026-03-02','2026-03-02 12:00:03.928365',NULL,0,1,'',14,NULL,NULL,'{"preset":"flip","deck":"flip","cards":[{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"draw1","name":"Draw One","face":"+1","look":"action","points":10,"copies":8,"key":"d","side":"light"},{"id":"draw5","name":"Draw Five","face":"+5","look":"action","points":20,"copies":8,"key":"d","side":"dark"},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":"light"},{"id":"skip-everyone","name":"Skip Everyone","face":"⊘ all","look":"action","points":30,"copies":8,"key":"s","side":"dark"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"flip","name":"Flip","face":"Flip","look":"action","points":20,"copies":8,"key":"l"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":40,"copies":4,"key":"w"},{"id":"wild-draw2","name":"Wild Draw Two","face":"+2","look":"wild","points":50,"copies":4,"key":"f","side":"light"},{"id":"wild-draw-color","name":"Wild Draw Color","face":"+Color","look":"wild","points":60,"copies":4,"key":"f","side":"dark"},{"id":"own-a5e7c002","name":"Boss","face":"Boss","look":"own","points":100,"copies":null,"key":"","side":null}],"own_rules":["Winner shuffles"],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":false,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":500,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}');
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
	CONSTRAINT pk_hands PRIMARY KEY (id), 
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_hands_game_id_number UNIQUE (game_id, number)
);
INSERT INTO "hands" VALUES(1,2,1,'[1,6]',NULL,NULL,NULL,'2026-02-20 20:00:00.000000',0);
INSERT INTO "hands" VALUES(2,2,2,'[1,6]',NULL,NULL,NULL,'2026-02-20 20:00:00.000000',0);
INSERT INTO "hands" VALUES(3,1,1,'[1,2,3,4,5]',3,NULL,NULL,'2026-02-27 12:00:03.692075',0);
INSERT INTO "hands" VALUES(4,1,2,'[1,2,3,4,5]',4,NULL,NULL,'2026-02-27 12:00:03.741936',1);
INSERT INTO "hands" VALUES(5,1,3,'[1,2,3,4,5]',4,NULL,NULL,'2026-02-27 12:00:03.806195',0);
INSERT INTO "hands" VALUES(6,3,1,'[1,2,3,4]',3,NULL,'"dark"','2026-03-02 12:00:03.963593',0);
INSERT INTO "hands" VALUES(7,3,2,'[1,2,3,4]',4,NULL,'"light"','2026-03-02 12:00:03.989065',0);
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
INSERT INTO "imports" VALUES(1,1,'17721936035fb5a1ca38eef3c80173f389',2,2,NULL,1);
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
	CONSTRAINT pk_seats PRIMARY KEY (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_seats_game_id_player_id UNIQUE (game_id, player_id)
);
INSERT INTO "seats" VALUES(1,1,1,1,NULL,0);
INSERT INTO "seats" VALUES(2,1,2,2,NULL,0);
INSERT INTO "seats" VALUES(3,1,3,3,NULL,0);
INSERT INTO "seats" VALUES(4,1,4,4,NULL,0);
INSERT INTO "seats" VALUES(5,1,5,5,NULL,0);
INSERT INTO "seats" VALUES(6,2,1,1,NULL,0);
INSERT INTO "seats" VALUES(7,2,6,2,NULL,0);
INSERT INTO "seats" VALUES(8,3,1,1,'"A"',0);
INSERT INTO "seats" VALUES(9,3,2,2,'"B"',0);
INSERT INTO "seats" VALUES(10,3,3,3,'"A"',0);
INSERT INTO "seats" VALUES(11,3,4,4,'"B"',0);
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
INSERT INTO "tables" VALUES(1,'2mq23kjepy','Ann''s table','America/Los_Angeles','{"preset":"flip","deck":"flip","cards":[{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"draw1","name":"Draw One","face":"+1","look":"action","points":10,"copies":8,"key":"d","side":"light"},{"id":"draw5","name":"Draw Five","face":"+5","look":"action","points":20,"copies":8,"key":"d","side":"dark"},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":"light"},{"id":"skip-everyone","name":"Skip Everyone","face":"⊘ all","look":"action","points":30,"copies":8,"key":"s","side":"dark"},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r"},{"id":"flip","name":"Flip","face":"Flip","look":"action","points":20,"copies":8,"key":"l"},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":40,"copies":4,"key":"w"},{"id":"wild-draw2","name":"Wild Draw Two","face":"+2","look":"wild","points":50,"copies":4,"key":"f","side":"light"},{"id":"wild-draw-color","name":"Wild Draw Color","face":"+Color","look":"wild","points":60,"copies":4,"key":"f","side":"dark"},{"id":"own-a5e7c002","name":"Boss","face":"Boss","look":"own","points":100,"copies":null,"key":"","side":null}],"own_rules":["Winner shuffles"],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":false,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":500,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}',0,14,0,'DCNHYQXZ6Y8Z','JKA8J1TZW423','0BQCS08C8JK0');
CREATE INDEX ix_changes_table_id_revision ON changes (table_id, revision);
CREATE INDEX ix_imports_table_id ON imports (table_id);
CREATE INDEX ix_edits_change_id ON edits (change_id);
CREATE INDEX ix_edits_subject_row_id_field ON edits (subject, row_id, field);
CREATE INDEX ix_games_import_id ON games (import_id);
CREATE INDEX ix_games_table_id_day_ended_at_import_id_revision ON games (table_id, day, ended_at, import_id, revision);
CREATE INDEX ix_games_table_id_on_board ON games (table_id, on_board);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_entries_player_id ON entries (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',6);
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
