BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE changes (
	id INTEGER NOT NULL, 
	table_id INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	stamp TEXT NOT NULL, 
	undoable BOOLEAN NOT NULL, events TEXT DEFAULT '[]' NOT NULL, undone BOOLEAN DEFAULT 0 NOT NULL, started_game INTEGER, 
	CONSTRAINT pk_changes PRIMARY KEY (id), 
	CONSTRAINT fk_changes_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT uq_changes_token_table_id UNIQUE (token, table_id)
);
INSERT INTO "changes" VALUES(1,1,'0d9176baffc20a79ee7c09f2fb509a24',1,'{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.280442Z"}',1,'[{"kind":"game-started","names":["Ann","Ben","Cy","Dee","Eli"]}]',0,NULL);
INSERT INTO "changes" VALUES(2,2,'e5e879106518736dc53a0e538b66af8b',1,'{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.334538Z"}',1,'[{"kind":"game-started","names":["Ann","Ben","Cy"]}]',0,NULL);
INSERT INTO "changes" VALUES(3,2,'b052b9004b25f66d',2,'{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.503753Z"}',1,'[{"kind":"entered","name":"Ann","hand":1,"result":{"kind":"out","held":27,"cards":[["7","7",1],["skip","Skip",1]]},"was":null},{"kind":"entered","name":"Ben","hand":1,"result":{"kind":"in-pile","held":0,"cards":[]},"was":null},{"kind":"entered","name":"Cy","hand":1,"result":{"kind":"in-pile","held":0,"cards":[]},"was":null}]',0,NULL);
INSERT INTO "changes" VALUES(4,2,'9dc822703cfaadc8',3,'{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.531522Z"}',1,'[{"kind":"adjusted","name":"Ben","adjustment":{"player":7,"kind":"bonus","amount":10,"after":1,"reason":"Cake"},"points":10}]',0,NULL);
INSERT INTO "changes" VALUES(5,2,'46040f73a94140cd',4,'{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.553030Z"}',1,'[{"kind":"game-ended"}]',0,NULL);
INSERT INTO "changes" VALUES(6,2,'24956d6c486c9ebc',5,'{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.578866Z"}',1,'[{"kind":"rules-changed","before":{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":true,"reverse_skips_with_two":true,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":500,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false},"after":{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}}]',0,NULL);
INSERT INTO "changes" VALUES(7,2,'begun-offline',6,'{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.611936Z"}',1,'[{"kind":"game-started","names":["Ann","Ben","Cy"]}]',0,3);
INSERT INTO "changes" VALUES(8,2,'030a8952797f8e2d',7,'{"name":"Ann","device":"49da49cc07ba","at":"2026-03-02T12:00:03.652201Z"}',1,'[{"kind":"entered","name":"Ann","hand":1,"result":{"kind":"out","held":0,"cards":[]},"was":null},{"kind":"entered","name":"Ben","hand":1,"result":{"kind":"points","held":4,"cards":[]},"was":null},{"kind":"entered","name":"Cy","hand":1,"result":{"kind":"points","held":12,"cards":[]},"was":null}]',0,NULL);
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
INSERT INTO "edits" VALUES(5,3,'hands',1,'entries',6,NULL,'{"result":{"kind":"out","cards":["7","skip"],"points":0,"as_written":false},"stamp":{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.503753Z"}}');
INSERT INTO "edits" VALUES(6,3,'hands',1,'entries',7,NULL,'{"result":{"kind":"in-pile","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.503753Z"}}');
INSERT INTO "edits" VALUES(7,3,'hands',1,'entries',8,NULL,'{"result":{"kind":"in-pile","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.503753Z"}}');
INSERT INTO "edits" VALUES(8,4,'games',2,'adjustments',0,'[]','[{"player":7,"kind":"bonus","amount":10,"after":1,"reason":"Cake"}]');
INSERT INTO "edits" VALUES(9,5,'games',2,'ended_at',0,NULL,'"2026-03-02T12:00:00.553030Z"');
INSERT INTO "edits" VALUES(10,6,'tables',2,'rules',0,'{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":true,"reverse_skips_with_two":true,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":500,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}','{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}');
INSERT INTO "edits" VALUES(11,7,'games',2,'on_board',0,'true','false');
INSERT INTO "edits" VALUES(12,7,'games',3,'removed',0,'"unstarted"',NULL);
INSERT INTO "edits" VALUES(13,7,'games',3,'on_board',0,'false','true');
INSERT INTO "edits" VALUES(14,8,'hands',2,'entries',6,NULL,'{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":"Ann","device":"49da49cc07ba","at":"2026-03-02T12:00:03.652201Z"}}');
INSERT INTO "edits" VALUES(15,8,'hands',2,'entries',7,NULL,'{"result":{"kind":"points","cards":[],"points":4,"as_written":false},"stamp":{"name":"Ann","device":"49da49cc07ba","at":"2026-03-02T12:00:03.652201Z"}}');
INSERT INTO "edits" VALUES(16,8,'hands',2,'entries',8,NULL,'{"result":{"kind":"points","cards":[],"points":12,"as_written":false},"stamp":{"name":"Ann","device":"49da49cc07ba","at":"2026-03-02T12:00:03.652201Z"}}');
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
	rules TEXT NOT NULL, removed TEXT, adjustments TEXT DEFAULT '[]' NOT NULL, label INTEGER DEFAULT '1' NOT NULL, round INTEGER DEFAULT '1' NOT NULL, 
	CONSTRAINT fk_games_import_id FOREIGN KEY(import_id) REFERENCES imports (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES(1,1,2,'2026-03-02','2026-03-02 12:00:00.280442',NULL,0,1,'',1,NULL,NULL,'{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}',NULL,'[]',1,1);
INSERT INTO "games" VALUES(2,2,7,'2026-03-02','2026-03-02 12:00:00.334538','2026-03-02 12:00:00.553030',0,0,'',6,NULL,NULL,'{"preset":"classic","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":1,"cards_dealt":7,"player_cap":10,"starting_card":"takes-effect","speed":"off","drawing":"one","forced_play":false,"stack_draw_two":false,"stack_draw_four":false,"mixed_stacking":false,"defence":false,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":true,"reverse_skips_with_two":true,"uno_penalty":2,"method":"winner-collects","going_out":0,"knockout_points":250,"missed_hand":"nothing","ending":"target","target":500,"hands_to_play":10,"first_player":"left-of-dealer","may_name_first":false}',NULL,'[{"player":7,"kind":"bonus","amount":10,"after":1,"reason":"Cake"}]',1,1);
INSERT INTO "games" VALUES(3,2,6,'2026-03-02','2026-03-02 12:00:00.611936',NULL,0,1,'',7,NULL,NULL,'{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}',NULL,'[]',1,1);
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
	CONSTRAINT fk_hands_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_hands_game_id_number UNIQUE (game_id, number)
);
INSERT INTO "hands" VALUES(1,2,1,'[6,7,8]',7,NULL,NULL,'2026-03-02 12:00:00.503753',0,'{"6":{"result":{"kind":"out","cards":["7","skip"],"points":0,"as_written":false},"stamp":{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.503753Z"}},"7":{"result":{"kind":"in-pile","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.503753Z"}},"8":{"result":{"kind":"in-pile","cards":[],"points":0,"as_written":false},"stamp":{"name":null,"device":"7686f401b188","at":"2026-03-02T12:00:00.503753Z"}}}',0,NULL);
INSERT INTO "hands" VALUES(2,3,1,'[6,7,8]',6,NULL,NULL,'2026-03-02 12:00:03.652201',0,'{"6":{"result":{"kind":"out","cards":[],"points":0,"as_written":false},"stamp":{"name":"Ann","device":"49da49cc07ba","at":"2026-03-02T12:00:03.652201Z"}},"7":{"result":{"kind":"points","cards":[],"points":4,"as_written":false},"stamp":{"name":"Ann","device":"49da49cc07ba","at":"2026-03-02T12:00:03.652201Z"}},"8":{"result":{"kind":"points","cards":[],"points":12,"as_written":false},"stamp":{"name":"Ann","device":"49da49cc07ba","at":"2026-03-02T12:00:03.652201Z"}}}',0,NULL);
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
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	position INTEGER NOT NULL, 
	retired BOOLEAN NOT NULL, 
	hidden BOOLEAN NOT NULL, merged_into INTEGER, emoji VARCHAR, colour INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT fk_players_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_table_id_name_key UNIQUE (table_id, name_key)
);
INSERT INTO "players" VALUES(1,1,'Ann','ann',1,0,0,NULL,NULL,0);
INSERT INTO "players" VALUES(2,1,'Ben','ben',2,0,0,NULL,NULL,1);
INSERT INTO "players" VALUES(3,1,'Cy','cy',3,0,0,NULL,NULL,2);
INSERT INTO "players" VALUES(4,1,'Dee','dee',4,0,0,NULL,NULL,3);
INSERT INTO "players" VALUES(5,1,'Eli','eli',5,0,0,NULL,NULL,4);
INSERT INTO "players" VALUES(6,2,'Ann','ann',1,0,0,NULL,NULL,0);
INSERT INTO "players" VALUES(7,2,'Ben','ben',2,0,0,NULL,NULL,1);
INSERT INTO "players" VALUES(8,2,'Cy','cy',3,0,0,NULL,NULL,2);
CREATE TABLE seats (
	id INTEGER NOT NULL, 
	game_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	team TEXT, 
	away BOOLEAN NOT NULL, 
	arrived_at DATETIME, hidden BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_seats PRIMARY KEY (id), 
	CONSTRAINT fk_seats_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT uq_seats_game_id_player_id UNIQUE (game_id, player_id)
);
INSERT INTO "seats" VALUES(1,1,1,1,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(2,1,2,2,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(3,1,3,3,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(4,1,4,4,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(5,1,5,5,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(6,2,6,1,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(7,2,7,2,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(8,2,8,3,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(9,3,6,1,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(10,3,7,2,NULL,0,NULL,0);
INSERT INTO "seats" VALUES(11,3,8,3,NULL,0,NULL,0);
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
	host_code VARCHAR NOT NULL, counts_one_pile BOOLEAN DEFAULT 0 NOT NULL, import_choices TEXT, layout_revision INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT uq_tables_host_code UNIQUE (host_code), 
	CONSTRAINT uq_tables_join_code UNIQUE (join_code), 
	CONSTRAINT uq_tables_slug UNIQUE (slug), 
	CONSTRAINT uq_tables_watch_code UNIQUE (watch_code)
);
INSERT INTO "tables" VALUES(1,'528344zypv','Ann''s table','UTC','{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}',0,1,0,'AC3AR8WHKJAN','M6ZADQ5A8Q5A','B1RNFZFK99QP',0,NULL,1);
INSERT INTO "tables" VALUES(2,'07w2c6dde6','Ann''s table','UTC','{"preset":"hanford","deck":"classic","cards":[{"id":"0","name":"0","face":"0","look":"number","points":0,"copies":4,"key":"0","side":null},{"id":"1","name":"1","face":"1","look":"number","points":1,"copies":8,"key":"1","side":null},{"id":"2","name":"2","face":"2","look":"number","points":2,"copies":8,"key":"2","side":null},{"id":"3","name":"3","face":"3","look":"number","points":3,"copies":8,"key":"3","side":null},{"id":"4","name":"4","face":"4","look":"number","points":4,"copies":8,"key":"4","side":null},{"id":"5","name":"5","face":"5","look":"number","points":5,"copies":8,"key":"5","side":null},{"id":"6","name":"6","face":"6","look":"number","points":6,"copies":8,"key":"6","side":null},{"id":"7","name":"7","face":"7","look":"number","points":7,"copies":8,"key":"7","side":null},{"id":"8","name":"8","face":"8","look":"number","points":8,"copies":8,"key":"8","side":null},{"id":"9","name":"9","face":"9","look":"number","points":9,"copies":8,"key":"9","side":null},{"id":"skip","name":"Skip","face":"⊘","look":"action","points":20,"copies":8,"key":"s","side":null},{"id":"reverse","name":"Reverse","face":"⇄","look":"action","points":20,"copies":8,"key":"r","side":null},{"id":"draw2","name":"Draw Two","face":"+2","look":"action","points":20,"copies":8,"key":"d","side":null},{"id":"wild","name":"Wild","face":"Wild","look":"wild","points":50,"copies":4,"key":"w","side":null},{"id":"draw4","name":"Wild Draw Four","face":"+4","look":"wild","points":50,"copies":4,"key":"f","side":null}],"own_rules":[],"off_keypad":[],"decks":2,"cards_dealt":7,"player_cap":6,"starting_card":"match-only","speed":"exact","drawing":"until-playable","forced_play":false,"stack_draw_two":true,"stack_draw_four":true,"mixed_stacking":false,"defence":true,"several_at_once":false,"downpour":false,"number_finish":false,"seven_zero":false,"challenge":false,"reverse_skips_with_two":true,"uno_penalty":2,"method":"own-cards","going_out":-25,"knockout_points":250,"missed_hand":"nothing","ending":"day","target":500,"hands_to_play":10,"first_player":"highest-hand","may_name_first":true}',0,7,0,'ATREJAY88WW5','WMQCHSC96765','T8HSN7595YHB',1,NULL,6);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',8);
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
