BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE daily_deals (
	day DATE NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	master INTEGER, 
	PRIMARY KEY (day)
);
INSERT INTO "daily_deals" VALUES('2026-12-31','2bcf91b15cd38407736c719e4b030e3d659b2990186a4b4c78d6c63493db2e8d',NULL);
CREATE TABLE events (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',1,'{"kind": "opened", "at": 1798758441.3514016, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "5861687273", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}, {"kind": "steady", "name": "Canela", "colour": "green"}], "secret": "e6106e06af8aad82d226ee6cfba068c696c8ab67a9d001a6bd957e4e6aab555f", "request": 849797774219682190, "digest": 385707601973650131}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',2,'{"kind": "sat", "at": 1798758441.3517025, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "4b6cd807519ea79fa4dc370f88dbda807c1c6edf54c3a0b8971e876d565701cd"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',3,'{"kind": "sat", "at": 1798758441.3621101, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "97800a8febd741128da9c0915f81461f4210522a3c935e3d3811b761a7b82b56", "request": 157804468746372663, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',4,'{"kind": "set", "at": 1798758441.362368, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',5,'{"kind": "dealt", "at": 1798758441.36296, "round": {"first": 0, "hands": [["8-0", "5-1", "7-4", "3-3", "4-3", "9-0", "6-4"], ["8-7", "4-0", "9-5", "9-8", "6-6", "8-2", "8-1"], ["7-7", "6-1", "7-2", "0-0", "5-5", "5-2", "6-2"]], "boneyard": ["7-0", "4-2", "9-6", "2-0", "9-4", "3-0", "5-0", "5-3", "9-7", "2-2", "9-3", "3-2", "6-3", "7-5", "9-1", "9-2", "8-5", "8-6", "1-0", "8-8", "7-3", "1-1", "6-0", "2-1", "5-4", "8-4", "4-1", "8-3", "3-1", "6-5", "4-4", "7-6", "7-1"], "seal": {"hash": "3363916f5d1ffd7b9db8a6090c9ae9e8de34bb6e3a2365f87c2f4f9231070ad3", "secret": "e6106e06af8aad82d226ee6cfba068c696c8ab67a9d001a6bd957e4e6aab555f", "entropy": []}}, "secret": "a3a607152fdca9ec5dfcafa8c1a1a19967ab569cae1c9c7062d0b9e3fd782587"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',6,'{"kind": "moved", "at": 1798758441.3770876, "move": "0:9-0>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',7,'{"kind": "moved", "at": 1798758441.3884506, "move": "1:9-5>M"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',8,'{"kind": "moved", "at": 1798758441.3920155, "move": "2:5-5>M"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',9,'{"kind": "moved", "at": 1798758441.3944595, "move": "2:5-2>M"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',10,'{"kind": "moved", "at": 1798758441.4228225, "move": "0:8-0>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',11,'{"kind": "moved", "at": 1798758441.4315486, "move": "1:8-2>M"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',12,'{"kind": "moved", "at": 1798758441.4329317, "move": "2:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',13,'{"kind": "moved", "at": 1798758441.4490159, "move": "0:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',14,'{"kind": "moved", "at": 1798758441.4637673, "move": "1:8-7>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',15,'{"kind": "moved", "at": 1798758441.4651363, "move": "2:7-7>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',16,'{"kind": "moved", "at": 1798758441.466122, "move": "2:7-2>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',17,'{"kind": "moved", "at": 1798758441.4752827, "move": "0:4-2>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',18,'{"kind": "moved", "at": 1798758441.4834545, "move": "1:9-8>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',19,'{"kind": "moved", "at": 1798758441.4846933, "move": "2:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',20,'{"kind": "moved", "at": 1798758441.4877214, "move": "2:9-6>2"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',21,'{"kind": "moved", "at": 1798758441.4939992, "move": "0:4-3>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',22,'{"kind": "moved", "at": 1798758441.5020723, "move": "1:8-1>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',23,'{"kind": "moved", "at": 1798758441.5033824, "move": "2:6-2>2"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',24,'{"kind": "moved", "at": 1798758441.5111787, "move": "0:3-3>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',25,'{"kind": "moved", "at": 1798758441.5233254, "move": "0:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',26,'{"kind": "moved", "at": 1798758441.531904, "move": "1:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',27,'{"kind": "moved", "at": 1798758441.533298, "move": "2:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',28,'{"kind": "moved", "at": 1798758441.5361974, "move": "2:3-0>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',29,'{"kind": "moved", "at": 1798758441.5424154, "move": "0:2-0>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',30,'{"kind": "moved", "at": 1798758441.5509515, "move": "1:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',31,'{"kind": "moved", "at": 1798758441.552202, "move": "2:6-1>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',32,'{"kind": "moved", "at": 1798758441.5619106, "move": "0:6-4>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',33,'{"kind": "moved", "at": 1798758441.571066, "move": "1:4-0>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',34,'{"kind": "moved", "at": 1798758441.5726879, "move": "2:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',35,'{"kind": "moved", "at": 1798758441.5878885, "move": "0:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',36,'{"kind": "moved", "at": 1798758441.6010873, "move": "1:5-0>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',37,'{"kind": "moved", "at": 1798758441.6032028, "move": "2:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',38,'{"kind": "moved", "at": 1798758441.6068363, "move": "2:2-2>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',39,'{"kind": "moved", "at": 1798758441.6089022, "move": "2:pass"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',40,'{"kind": "moved", "at": 1798758441.6176085, "move": "0:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',41,'{"kind": "moved", "at": 1798758441.628772, "move": "1:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',42,'{"kind": "moved", "at": 1798758441.6412706, "move": "1:3-2>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',43,'{"kind": "moved", "at": 1798758441.642591, "move": "2:5-3>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',44,'{"kind": "moved", "at": 1798758441.6525404, "move": "0:5-1>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',45,'{"kind": "moved", "at": 1798758441.6648312, "move": "1:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',46,'{"kind": "moved", "at": 1798758441.66682, "move": "2:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',47,'{"kind": "moved", "at": 1798758441.6698525, "move": "2:7-5>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',48,'{"kind": "moved", "at": 1798758441.6811142, "move": "0:9-7>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',49,'{"kind": "moved", "at": 1798758441.6962411, "move": "1:9-4>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',50,'{"kind": "moved", "at": 1798758441.6983035, "move": "2:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',51,'{"kind": "moved", "at": 1798758441.7074306, "move": "0:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',52,'{"kind": "moved", "at": 1798758441.7195597, "move": "0:9-2>2"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',53,'{"kind": "moved", "at": 1798758441.7287269, "move": "1:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',54,'{"kind": "moved", "at": 1798758441.7447865, "move": "1:8-5>M"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',55,'{"kind": "moved", "at": 1798758441.7461126, "move": "2:9-1>2"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',56,'{"kind": "moved", "at": 1798758441.7582617, "move": "0:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',57,'{"kind": "moved", "at": 1798758441.768347, "move": "1:draw"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',58,'{"kind": "moved", "at": 1798758441.7767072, "move": "1:1-0>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',59,'{"kind": "moved", "at": 1798758441.778341, "move": "2:0-0>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',60,'{"kind": "moved", "at": 1798758441.7818666, "move": "2:7-0>0", "scores": [37, 21, 0]}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',61,'{"kind": "ready", "at": 1798758441.8099122, "seat": 0, "entropy": ["from seat 0"]}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',62,'{"kind": "ready", "at": 1798758441.8166533, "seat": 1, "entropy": ["from seat 1"]}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',63,'{"kind": "dealt", "at": 1798758441.8170664, "round": {"first": 1, "hands": [["4-0", "8-3", "2-1", "2-0", "7-4", "9-7", "7-2"], ["4-4", "8-4", "7-1", "4-1", "6-4", "5-5", "7-3"], ["8-1", "5-4", "1-1", "1-0", "6-2", "3-1", "8-6"]], "boneyard": ["9-1", "5-3", "8-2", "0-0", "7-0", "3-0", "6-3", "9-0", "9-3", "9-2", "5-1", "6-6", "8-7", "3-3", "6-1", "2-2", "7-5", "5-0", "7-6", "8-5", "5-2", "9-6", "9-9", "9-4", "7-7", "8-0", "3-2", "6-0", "6-5", "9-5", "9-8", "4-2", "4-3"], "seal": {"hash": "232c665bd16d50d21b1b59c3035850acb2c785c6d277e71549783f1c6646a35f", "secret": "a3a607152fdca9ec5dfcafa8c1a1a19967ab569cae1c9c7062d0b9e3fd782587", "entropy": ["from seat 0", "from seat 1"]}}, "secret": "2c7dcdf11f17d1dd6c7cf7c3ec84c52555de52aa7ca25bd846a77c38d2e8ad80"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',64,'{"kind": "moved", "at": 1798758441.8266957, "move": "1:8-4>1"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',65,'{"kind": "moved", "at": 1798758441.8282309, "move": "2:8-6>M"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',66,'{"kind": "moved", "at": 1798758441.836534, "move": "0:8-3>0"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',67,'{"kind": "moved", "at": 1798758441.844384, "move": "1:6-4>M"}');
INSERT INTO "events" VALUES('jquf6m3d4w7qk24z',68,'{"kind": "moved", "at": 1798758441.8458824, "move": "2:5-4>M"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',1,'{"kind": "opened", "at": 1798758441.914809, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "wild", "options": {"set": 9, "hand": 7, "rounds": 2, "chicken_foot": "all", "markers": "manual", "free_pass": true, "objective": "go-out"}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "2542360397", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}, {"kind": "person", "name": null, "colour": "green"}], "secret": "0c3a003d85e1bdd5573167dda9dc3139aa18ecb5eca777c688fe1f21c809742a", "request": 458376409342555700, "digest": 475044414880331647}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',2,'{"kind": "sat", "at": 1798758441.9150412, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "1eb0e3af80be722c3fab5b99ca963643278621377bdda05f3d123ac1d87390d0"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',3,'{"kind": "sat", "at": 1798758441.920465, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "3c53ace4b9d47812bbec5fe810d12783fda67ec07771d25078bdc9467e090179", "request": 967425276027729314, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',4,'{"kind": "sat", "at": 1798758441.9252644, "seat": 2, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "1ec368021383e631f1847006a3d2433a9de796434c00f341435c65b60b76851f", "request": 691604978135778964, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',5,'{"kind": "set", "at": 1798758441.925489, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "manual", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 1, "catch_window": "next-turn", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "all", "top_double": true, "free_pass": true, "objective": "go-out", "wins": 0, "whistle": true, "wild_blank": true, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',6,'{"kind": "dealt", "at": 1798758441.926205, "round": {"first": 1, "hands": [["7-7", "6-1", "7-1", "4-0", "8-7", "8-4", "3-2"], ["8-2", "2-2", "9-1", "9-4", "5-5", "3-3", "8-8"], ["7-5", "8-5", "9-0", "1-1", "9-2", "7-4", "4-4"]], "boneyard": ["9-3", "9-6", "4-2", "5-2", "5-3", "0-0", "3-0", "4-1", "8-6", "7-3", "9-5", "2-1", "8-0", "7-0", "5-4", "6-0", "7-6", "3-1", "5-0", "4-3", "1-0", "6-2", "6-5", "7-2", "2-0", "8-3", "5-1", "9-8", "9-7", "6-6", "6-3", "8-1", "6-4"], "seal": {"hash": "fb89831f286fd5964e0c9135a61a576c63ee51e8b7aa0b12ccc95ce7f53aa603", "secret": "0c3a003d85e1bdd5573167dda9dc3139aa18ecb5eca777c688fe1f21c809742a", "entropy": []}}, "secret": "6047161357c0fdb0133da22a5e444b985c8bedf9cb5f4d35f04e528cea3ba893"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',7,'{"kind": "moved", "at": 1798758441.9355621, "move": "1:9-1>M"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',8,'{"kind": "moved", "at": 1798758441.946325, "move": "2:1-1>M"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',9,'{"kind": "moved", "at": 1798758441.9570787, "move": "2:pass"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',10,'{"kind": "moved", "at": 1798758441.9656808, "move": "0:6-1>M"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',11,'{"kind": "moved", "at": 1798758441.9752555, "move": "1:draw"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',12,'{"kind": "moved", "at": 1798758441.9836314, "move": "2:draw"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',13,'{"kind": "moved", "at": 1798758441.9950423, "move": "0:7-1>M"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',14,'{"kind": "moved", "at": 1798758442.006245, "move": "1:draw"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',15,'{"kind": "moved", "at": 1798758442.0157123, "move": "2:draw"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',16,'{"kind": "stood-in", "at": 1798758442.0262368, "seat": 1, "on": true, "notice": "stood-in"}');
INSERT INTO "events" VALUES('v5lpm3e6ve2jkfws',17,'{"kind": "stood-in", "at": 1798758442.0314226, "seat": 1, "on": false, "notice": "back"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',1,'{"kind": "opened", "at": 1798758442.0379176, "setup": {"game": "dominoes", "rules": 1, "rulebook": "all-fives", "options": {"hand": 4, "target": 500}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "1702119252", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "15d6b5186c6a685caaac1daa75bc5b4766f20e2d86627c6ec62044cf64628347", "request": 1100477404719840935, "digest": 183046224487700039}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',2,'{"kind": "sat", "at": 1798758442.0381083, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "0cd77f0029121c26a6b9a49694a3d72b4d479a2d885977d9f4c631df67d61995"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',3,'{"kind": "sat", "at": 1798758442.0441175, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "6e23f055a4f87d485a5b6bb842827422d8584a3300311c14d65cd31ee68a282b", "request": 219262289682731061, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',4,'{"kind": "set", "at": 1798758442.0442858, "setup": {"options": {"teams": false, "target": 500, "hand": 4, "drawing": true, "reserve": 0, "fives": true, "forced_lead": "never", "next_lead": "winner", "award": "others", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}}}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',5,'{"kind": "dealt", "at": 1798758442.0446522, "round": {"first": 0, "hands": [["5-5", "4-1", "3-2", "3-0"], ["6-0", "5-2", "0-0", "2-2"]], "boneyard": ["3-3", "1-0", "6-3", "6-5", "2-1", "4-0", "4-3", "5-1", "6-4", "6-2", "6-6", "1-1", "2-0", "3-1", "5-3", "5-0", "5-4", "4-4", "6-1", "4-2"], "seal": {"hash": "51b94c31017a56f68f3854dac84f1cd541db6f65d393c5775777af4d45771cf7", "secret": "15d6b5186c6a685caaac1daa75bc5b4766f20e2d86627c6ec62044cf64628347", "entropy": []}}, "secret": "cf8f26fb4b766ee3598176152aa2fe25bb652dc72493618b218cff8406db2c6b"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',6,'{"kind": "moved", "at": 1798758442.057535, "move": "0:5-5"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',7,'{"kind": "moved", "at": 1798758442.06745, "move": "1:5-2>L"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',8,'{"kind": "moved", "at": 1798758442.0787597, "move": "0:3-2>L"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',9,'{"kind": "moved", "at": 1798758442.0870934, "move": "1:draw"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',10,'{"kind": "moved", "at": 1798758442.0945566, "move": "1:3-3>L"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',11,'{"kind": "moved", "at": 1798758442.1078105, "move": "0:3-0>L"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',12,'{"kind": "moved", "at": 1798758442.116865, "move": "1:0-0>L"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',13,'{"kind": "moved", "at": 1798758442.1257434, "move": "0:draw"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',14,'{"kind": "moved", "at": 1798758442.136163, "move": "0:1-0>L"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',15,'{"kind": "moved", "at": 1798758442.149611, "move": "1:draw"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',16,'{"kind": "moved", "at": 1798758442.1584456, "move": "1:draw"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',17,'{"kind": "moved", "at": 1798758442.1721103, "move": "1:6-5>R"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',18,'{"kind": "moved", "at": 1798758442.1814702, "move": "0:4-1>L", "scores": [50, 10]}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',19,'{"kind": "ready", "at": 1798758442.1896317, "seat": 0, "entropy": ["from seat 0"]}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',20,'{"kind": "ready", "at": 1798758442.1945877, "seat": 1, "entropy": ["from seat 1"]}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',21,'{"kind": "dealt", "at": 1798758442.1950989, "round": {"first": 0, "hands": [["3-1", "6-6", "4-0", "3-3"], ["5-0", "5-3", "1-1", "3-0"]], "boneyard": ["2-2", "6-1", "4-3", "6-3", "1-0", "5-5", "4-1", "2-0", "2-1", "3-2", "4-2", "5-1", "5-4", "0-0", "6-0", "5-2", "6-5", "4-4", "6-2", "6-4"], "seal": {"hash": "fbef86e40eaab4635f44dee5368028d4a6b5737041c9f4d221be71901e9026cd", "secret": "cf8f26fb4b766ee3598176152aa2fe25bb652dc72493618b218cff8406db2c6b", "entropy": ["from seat 0", "from seat 1"]}}, "secret": "1d91ed98000c867aef6809afbb01a823ea1d928ef7d2acf64767cf9900acb9ec"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',22,'{"kind": "moved", "at": 1798758442.2046337, "move": "0:3-3"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',23,'{"kind": "moved", "at": 1798758442.2164, "move": "1:5-3>L"}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',24,'{"kind": "coloured", "at": 1798758442.2232437, "colours": ["green", "blue"]}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',25,'{"kind": "set", "at": 1798758442.22334, "setup": {"hints": true}}');
INSERT INTO "events" VALUES('cz7263tb3a6azr4n',26,'{"kind": "set", "at": 1798758442.224064, "setup": {"last_round": true}}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',1,'{"kind": "opened", "at": 1798758442.23618, "setup": {"game": "conquian", "rules": 1, "rulebook": "standard", "options": {}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "4814899875", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "13c59665686596b4e7710ce2ca823eb3e9dd8ade6e6c92db5e88fe82d8041cc2", "request": 685432408478634576, "digest": 407218121933621035}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',2,'{"kind": "sat", "at": 1798758442.2363944, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "752b484ff1beb89128a603e9869878bbbd0c02948864e410928d8945dde48e79"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',3,'{"kind": "sat", "at": 1798758442.2451746, "seat": 1, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "8b2e0941aab417db7c7062cd701080824251aa5252e8af00b686fc3598cb6dba", "request": 777185750126584883, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',4,'{"kind": "set", "at": 1798758442.245347, "setup": {"options": {"target": 3, "hand": 9, "give": true, "forcing": true, "tablas": "double"}}}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',5,'{"kind": "dealt", "at": 1798758442.2459033, "round": {"first": 1, "hands": [["6e", "12e", "1e", "5o", "4c", "3e", "12c", "6o", "10b"], ["11c", "7o", "11o", "4o", "2c", "7b", "10o", "6b", "10e"]], "stock": ["3b", "11b", "3c", "7c", "1c", "1b", "2o", "10c", "1o", "2b", "11e", "2e", "12o", "12b", "4e", "5c", "6c", "3o", "5b", "4b", "7e", "5e"], "seal": {"hash": "ca857a0c6c9a6aa1b2bb5273c98e545684a0b7b3621a9d2c9c9e100f77583e88", "secret": "13c59665686596b4e7710ce2ca823eb3e9dd8ade6e6c92db5e88fe82d8041cc2", "entropy": []}}, "secret": "e178c32e39f6831c3a57ad766eaa8ea3754df89813c2ab11d7c02f48791a6daa"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',6,'{"kind": "moved", "at": 1798758442.2588608, "move": "0:give:6o", "request": 780574036556647263, "digest": 172761488927399414}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',7,'{"kind": "moved", "at": 1798758442.27861, "move": "1:give:10e"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',8,'{"kind": "moved", "at": 1798758442.2927325, "move": "1:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',9,'{"kind": "moved", "at": 1798758442.306164, "move": "0:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',10,'{"kind": "moved", "at": 1798758442.3210304, "move": "0:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',11,'{"kind": "moved", "at": 1798758442.3393352, "move": "1:take:11o,11c,11b"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',12,'{"kind": "moved", "at": 1798758442.3559325, "move": "1:discard:10o"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',13,'{"kind": "moved", "at": 1798758442.370608, "move": "0:take:10o,10e,10b"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',14,'{"kind": "moved", "at": 1798758442.38658, "move": "0:discard:4c"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',15,'{"kind": "hosted", "at": 1798758442.3964252, "seat": 1, "notice": "hosted"}');
INSERT INTO "events" VALUES('6svjhuenpa5ajtmc',1,'{"kind": "opened", "at": 1798758442.4090047, "setup": {"game": "dominoes", "rules": 1, "rulebook": "draw", "options": {}, "round_options": {}, "face_up": false, "rated": true, "hints": false, "code": "7454591854", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": true, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "a842fc80826370c04984774fd2aa58719253ad952ece920547c9a8d5d2415311", "request": 510160784985566914, "digest": 193780855226423790}');
INSERT INTO "events" VALUES('6svjhuenpa5ajtmc',2,'{"kind": "sat", "at": 1798758442.4092677, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "5f8be603b4b718568d75c4ce431867b4e37963d897c6066a2cdd5bfa37680329"}');
INSERT INTO "events" VALUES('6svjhuenpa5ajtmc',3,'{"kind": "sat", "at": 1798758442.4176009, "seat": 1, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "3901043e2575abd4073c2e291509f58da60b5165800ebf664573c950afa7e308", "request": 974109193338335846, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('6svjhuenpa5ajtmc',4,'{"kind": "set", "at": 1798758442.4178119, "setup": {"options": {"teams": false, "target": 100, "hand": 7, "drawing": true, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}}}');
INSERT INTO "events" VALUES('6svjhuenpa5ajtmc',5,'{"kind": "dealt", "at": 1798758442.4183176, "round": {"first": 0, "hands": [["5-4", "3-2", "4-0", "5-1", "2-1", "6-4", "1-1"], ["5-3", "4-4", "6-0", "6-3", "6-5", "5-0", "3-3"]], "boneyard": ["0-0", "3-1", "5-2", "3-0", "5-5", "6-1", "6-6", "4-3", "2-0", "4-1", "1-0", "4-2", "6-2", "2-2"], "seal": {"hash": "3039e9ff1ab92011a22bac7d49bdd6e47c143ba05bf685d9a72a9ee01d20663f", "secret": "a842fc80826370c04984774fd2aa58719253ad952ece920547c9a8d5d2415311", "entropy": []}}, "secret": "47810e3130a9b78d12e436482bdc36159e0b1c508f4825eb16a9ca1db0477fb6"}');
INSERT INTO "events" VALUES('6svjhuenpa5ajtmc',6,'{"kind": "moved", "at": 1798758442.4338706, "move": "1:4-4"}');
INSERT INTO "events" VALUES('6svjhuenpa5ajtmc',7,'{"kind": "moved", "at": 1798758442.4465687, "move": "0:5-4>L"}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',1,'{"kind": "opened", "at": 1798758442.511983, "setup": {"game": "loteria", "rules": 1, "rulebook": "standard", "options": {"without": [2, 14], "rounds": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "9565674716", "start": "host", "friends": true, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}], "secret": "50f62fbccbba0dd550845b8f557bc91d5f1b149d8bbb18e6626119b9c4c0ac35", "request": 348149428804530924, "digest": 949039457441741195}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',2,'{"kind": "sat", "at": 1798758442.5122128, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "b125d826ae916933b4440c844a1c40ecc603c8d3841ac81ad2e0f8b6d98987cc"}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',3,'{"kind": "added", "at": 1798758442.5198326, "chair": {"kind": "person", "name": null, "colour": "blue"}, "request": 179827670925086404, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',4,'{"kind": "sat", "at": 1798758442.5198612, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "d412982e273a22febf5af430098318efd161b13faba97253efa9a5224b9b2fc4"}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',5,'{"kind": "ready", "at": 1798758442.5282679, "seat": 0, "entropy": []}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',6,'{"kind": "set", "at": 1798758442.5283573, "setup": {"options": {"rounds": 2, "pattern": "any", "shape": [], "boards": 1, "without": [2, 14]}}}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',7,'{"kind": "dealt", "at": 1798758442.529039, "round": {"boards": [[[8, 17, 52, 26, 20, 21, 10, 44, 41, 33, 38, 35, 39, 19, 51, 30]], [[46, 49, 10, 28, 13, 51, 47, 39, 29, 22, 9, 53, 16, 32, 33, 19]]], "deck": [6, 4, 28, 3, 41, 50, 42, 45, 39, 46, 29, 47, 21, 26, 19, 36, 40, 22, 48, 12, 34, 54, 15, 1, 53, 5, 27, 31, 32, 33, 20, 52, 25, 24, 16, 23, 18, 51, 10, 30, 35, 9, 37, 11, 38, 49, 8, 44, 17, 43, 7, 13], "seal": {"hash": "476357dddad7a25d32c1884e99ae4f71ad7453f2b76aafef665ea84262623a9f", "secret": "50f62fbccbba0dd550845b8f557bc91d5f1b149d8bbb18e6626119b9c4c0ac35", "entropy": []}}, "secret": "f34cb6d23f700936c050322dfaff287880dae0d29f1bc2aac7c1851300a0df9a"}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',8,'{"kind": "set", "at": 1798758442.5348709, "setup": {"call_every": 8, "paused": true, "round_options": {"boards": 2}}}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',9,'{"kind": "added", "at": 1798758442.540926, "chair": {"kind": "person", "name": null, "colour": "green"}, "shares": [{"boards": [[49, 29, 21, 22, 54, 5, 45, 7, 19, 37, 47, 36, 9, 44, 46, 24]]}], "request": 429733833077541841, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',10,'{"kind": "sat", "at": 1798758442.5409598, "seat": 2, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "864af18a5d050e621197f4e97f173b9e0579804322b153755a36d030984f08f6", "notice": "sat"}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',11,'{"kind": "moved", "at": 1798758442.5859187, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',12,'{"kind": "moved", "at": 1798758442.6312368, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',13,'{"kind": "moved", "at": 1798758442.6678336, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',14,'{"kind": "moved", "at": 1798758442.6783917, "move": "1:mark:28", "by": 1}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',15,'{"kind": "moved", "at": 1798758442.717296, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',16,'{"kind": "moved", "at": 1798758442.7574475, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',17,'{"kind": "moved", "at": 1798758442.8078964, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',18,'{"kind": "moved", "at": 1798758442.849021, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',19,'{"kind": "moved", "at": 1798758442.8873425, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',20,'{"kind": "moved", "at": 1798758442.9408853, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',21,'{"kind": "moved", "at": 1798758442.9536133, "move": "1:mark:39", "by": 1}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',22,'{"kind": "moved", "at": 1798758443.0041485, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',23,'{"kind": "moved", "at": 1798758443.0121772, "move": "1:mark:46", "by": 1}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',24,'{"kind": "moved", "at": 1798758443.0590072, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',25,'{"kind": "moved", "at": 1798758443.067355, "move": "1:mark:29", "by": 1}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',26,'{"kind": "moved", "at": 1798758443.1102836, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',27,'{"kind": "moved", "at": 1798758443.1171992, "move": "1:mark:47", "by": 1}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',28,'{"kind": "moved", "at": 1798758443.1624258, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',29,'{"kind": "moved", "at": 1798758443.202218, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',30,'{"kind": "moved", "at": 1798758443.2465503, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',31,'{"kind": "moved", "at": 1798758443.2560437, "move": "1:mark:19", "by": 1}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',32,'{"kind": "moved", "at": 1798758443.293142, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',33,'{"kind": "moved", "at": 1798758443.3311732, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('ztmmf4k2dtmm37rw',34,'{"kind": "moved", "at": 1798758443.3552334, "move": "0:paper:46B2-2EGC-RX:6", "by": 0, "hold": 8}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',1,'{"kind": "opened", "at": 1798758443.3647358, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "1271983056", "start": "host", "friends": true, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}], "secret": "d249ceb628d589a05dac46f6766ccb49e674ae3ff8553543411564994390f418", "request": 995317914160239305, "digest": 182084605944547389}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',2,'{"kind": "sat", "at": 1798758443.3650956, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "64b0549abfb5e695ce054f05aa37b54039c3638422c2614bb560eb7d04aaf702"}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',3,'{"kind": "added", "at": 1798758443.3746283, "chair": {"kind": "person", "name": null, "colour": "blue"}, "request": 245643303589545379, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',4,'{"kind": "sat", "at": 1798758443.374648, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "86e442f2601a3911d686b905c721b405c6859b8fd9b0fdf39e565968cfdd791c"}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',5,'{"kind": "added", "at": 1798758443.3831155, "chair": {"kind": "master", "name": "Nopal", "colour": "green"}}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',6,'{"kind": "added", "at": 1798758443.389742, "chair": {"kind": "easy", "name": "Elote", "colour": "yellow"}}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',7,'{"kind": "left", "at": 1798758443.3961198, "seat": 2, "becomes": "person"}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',8,'{"kind": "arranged", "at": 1798758443.3967633, "order": [0, 1, 3]}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',9,'{"kind": "arranged", "at": 1798758443.4039035, "order": [0, 2, 1]}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',10,'{"kind": "set", "at": 1798758443.4118993, "setup": {"clock": 3600, "rulebook": "club"}}');
INSERT INTO "events" VALUES('6gsiebw3f4hjkhup',11,'{"kind": "linked", "at": 1798758443.4195318, "seat": 2, "link": "4a863e5e8e4a022cf9ea5da9567a51538e42edab6441654eacd74e2b8c311871", "notice": "linked"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',1,'{"kind": "opened", "at": 1798758443.4278238, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 4, "rounds": 2}, "round_options": {}, "face_up": false, "rated": true, "hints": false, "code": "8919810879", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": true, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}, {"kind": "easy", "name": "Kiwi", "colour": "green"}], "secret": "53e7ece117bce81e2e546cc3aac3e687bc102c3bf122d1bea3e2b0d896838726", "request": 1013605668852025307, "digest": 5956810496488830}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',2,'{"kind": "sat", "at": 1798758443.4281046, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "8213f3bdd5458ef362c5c73aa25bf75e533dca93a322c625ab925adc151fbb9d"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',3,'{"kind": "sat", "at": 1798758443.4366913, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "60cac59f10afe1f956d56b29ae6e11daaf2af0175002bb6f1af53896af588ff1", "request": 980265761200338930, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',4,'{"kind": "set", "at": 1798758443.436982, "setup": {"options": {"teams": false, "set": 9, "hand": 4, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',5,'{"kind": "dealt", "at": 1798758443.4376507, "round": {"first": 1, "hands": [["5-4", "9-3", "7-4", "8-0"], ["5-1", "2-1", "3-0", "2-2"], ["6-2", "9-5", "8-1", "6-5"]], "boneyard": ["7-1", "6-6", "6-3", "7-3", "7-2", "7-0", "7-7", "3-3", "4-4", "8-6", "7-5", "4-2", "9-4", "9-8", "5-3", "4-0", "5-2", "0-0", "7-6", "3-1", "9-2", "4-1", "8-5", "8-2", "1-0", "6-4", "8-3", "1-1", "4-3", "8-8", "9-7", "8-7", "5-0", "6-0", "9-0", "9-6", "9-1", "6-1", "3-2", "8-4", "2-0", "5-5"], "seal": {"hash": "06ce8bebb7f13953ffe1460e3179ed90f38c5f76a480903ebfacadc02c16467a", "secret": "53e7ece117bce81e2e546cc3aac3e687bc102c3bf122d1bea3e2b0d896838726", "entropy": []}}, "secret": "74599e0a5bae18709cf1ed27283b68bbdbd969ac6b471ba35b3d37ec408f6a62"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',6,'{"kind": "moved", "at": 1798758443.4512553, "move": "1:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',7,'{"kind": "moved", "at": 1798758443.4541814, "move": "2:9-5>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',8,'{"kind": "moved", "at": 1798758443.4659584, "move": "0:9-3>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',9,'{"kind": "moved", "at": 1798758443.4772437, "move": "1:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',10,'{"kind": "moved", "at": 1798758443.4788797, "move": "2:6-5>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',11,'{"kind": "moved", "at": 1798758443.4895113, "move": "0:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',12,'{"kind": "moved", "at": 1798758443.500187, "move": "0:6-3>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',13,'{"kind": "moved", "at": 1798758443.5143316, "move": "1:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',14,'{"kind": "moved", "at": 1798758443.5158467, "move": "2:6-2>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',15,'{"kind": "moved", "at": 1798758443.5268764, "move": "0:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',16,'{"kind": "moved", "at": 1798758443.538202, "move": "1:6-6>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',17,'{"kind": "moved", "at": 1798758443.5525842, "move": "1:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',18,'{"kind": "moved", "at": 1798758443.5542045, "move": "2:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',19,'{"kind": "moved", "at": 1798758443.5649667, "move": "0:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',20,'{"kind": "moved", "at": 1798758443.5737996, "move": "1:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',21,'{"kind": "moved", "at": 1798758443.5751839, "move": "2:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',22,'{"kind": "moved", "at": 1798758443.5761945, "move": "2:8-6>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',23,'{"kind": "moved", "at": 1798758443.588119, "move": "0:8-0>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',24,'{"kind": "moved", "at": 1798758443.621744, "move": "1:2-2>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',25,'{"kind": "moved", "at": 1798758443.6329002, "move": "1:2-1>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',26,'{"kind": "moved", "at": 1798758443.6341262, "move": "2:8-1>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',27,'{"kind": "moved", "at": 1798758443.6481426, "move": "0:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',28,'{"kind": "moved", "at": 1798758443.6560965, "move": "1:7-0>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',29,'{"kind": "moved", "at": 1798758443.6574998, "move": "2:7-7>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',30,'{"kind": "moved", "at": 1798758443.6603506, "move": "2:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',31,'{"kind": "moved", "at": 1798758443.6830168, "move": "0:7-5>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',32,'{"kind": "moved", "at": 1798758443.6912632, "move": "1:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',33,'{"kind": "moved", "at": 1798758443.6990147, "move": "1:9-4>1"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',34,'{"kind": "moved", "at": 1798758443.7003798, "move": "2:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',35,'{"kind": "moved", "at": 1798758443.7013855, "move": "2:9-8>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',36,'{"kind": "moved", "at": 1798758443.7093873, "move": "0:5-4>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',37,'{"kind": "moved", "at": 1798758443.72245, "move": "1:4-4>1"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',38,'{"kind": "moved", "at": 1798758443.731908, "move": "1:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',39,'{"kind": "moved", "at": 1798758443.7335982, "move": "2:4-2>1", "scores": [26, 35, 0]}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',40,'{"kind": "ready", "at": 1798758443.7413714, "seat": 0, "entropy": ["from seat 0"]}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',41,'{"kind": "ready", "at": 1798758443.745316, "seat": 1, "entropy": ["from seat 1"]}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',42,'{"kind": "dealt", "at": 1798758443.7457697, "round": {"first": 2, "hands": [["7-1", "7-6", "9-6", "6-3"], ["7-2", "2-1", "7-5", "7-7"], ["6-4", "9-8", "7-0", "6-5"]], "boneyard": ["7-4", "8-5", "5-0", "8-3", "3-3", "6-6", "4-4", "9-9", "3-2", "9-2", "4-0", "5-4", "7-3", "9-7", "5-5", "6-0", "3-0", "8-6", "8-2", "9-1", "5-3", "5-2", "1-1", "8-4", "6-1", "6-2", "0-0", "9-5", "2-2", "4-3", "8-0", "9-3", "3-1", "2-0", "9-4", "5-1", "4-1", "8-7", "8-1", "1-0", "4-2", "9-0"], "seal": {"hash": "ec8a052145618edaabcfab49023084527ea7777cc50bc98c05b588b6c42e7e22", "secret": "74599e0a5bae18709cf1ed27283b68bbdbd969ac6b471ba35b3d37ec408f6a62", "entropy": ["from seat 0", "from seat 1"]}}, "secret": "934283569d969a6e737a684070bb1c97b2b07ff83144276753f097a7e0e457e3"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',43,'{"kind": "moved", "at": 1798758443.7493095, "move": "2:9-8>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',44,'{"kind": "moved", "at": 1798758443.7562795, "move": "0:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',45,'{"kind": "moved", "at": 1798758443.765757, "move": "1:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',46,'{"kind": "moved", "at": 1798758443.7741427, "move": "1:8-5>1"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',47,'{"kind": "moved", "at": 1798758443.775407, "move": "2:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',48,'{"kind": "moved", "at": 1798758443.7841268, "move": "0:9-6>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',49,'{"kind": "moved", "at": 1798758443.790992, "move": "1:7-5>1"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',50,'{"kind": "moved", "at": 1798758443.7925086, "move": "2:6-5>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',51,'{"kind": "moved", "at": 1798758443.7994504, "move": "0:draw"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',52,'{"kind": "moved", "at": 1798758443.8067138, "move": "0:8-3>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',53,'{"kind": "moved", "at": 1798758443.816073, "move": "1:7-7>1"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',54,'{"kind": "moved", "at": 1798758443.8254023, "move": "1:7-2>1"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',55,'{"kind": "moved", "at": 1798758443.8270314, "move": "2:5-0>2"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',56,'{"kind": "moved", "at": 1798758443.8360608, "move": "0:6-3>0"}');
INSERT INTO "events" VALUES('uk3hqgxhu5tpeiqh',57,'{"kind": "moved", "at": 1798758443.8442483, "move": "1:2-1>1", "scores": [32, 0, 17]}');
INSERT INTO "events" VALUES('3ywb2chitylkc5kt',1,'{"kind": "opened", "at": 1798758443.925591, "setup": {"game": "dominoes", "rules": 1, "rulebook": "block", "options": {"hand": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "6298885143", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "279c83b2aa14e5bda81c2e4d404e96ed3aa402b323735e30976aa54b0d5aa913", "request": 823625031716194895, "digest": 910098802104450827}');
INSERT INTO "events" VALUES('3ywb2chitylkc5kt',2,'{"kind": "sat", "at": 1798758443.9257689, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "b8b14848a1185303226e99802cf23d50bb84c1c816bef4a559a87eb0504b2832"}');
INSERT INTO "events" VALUES('3ywb2chitylkc5kt',3,'{"kind": "sat", "at": 1798758443.935419, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "f83b6b8ae4d7ac89028f0ae4fe75ae120a1bfb221a3192c58af8d5cd04c142e0", "request": 195000110119948479, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('3ywb2chitylkc5kt',4,'{"kind": "set", "at": 1798758443.9356012, "setup": {"options": {"teams": false, "target": 100, "hand": 2, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}}}');
INSERT INTO "events" VALUES('3ywb2chitylkc5kt',5,'{"kind": "dealt", "at": 1798758443.9359257, "round": {"first": 0, "hands": [["4-4", "2-2"], ["3-2", "5-2"]], "boneyard": ["5-1", "1-0", "3-1", "5-0", "6-3", "6-0", "3-0", "1-1", "2-1", "3-3", "4-1", "5-3", "6-2", "2-0", "6-4", "0-0", "6-1", "4-0", "5-5", "4-2", "6-6", "4-3", "6-5", "5-4"], "seal": {"hash": "b4758258ac0a2d3446b8b91fc9bcc76a8d007b27adcd18b5a8823e472626ec05", "secret": "279c83b2aa14e5bda81c2e4d404e96ed3aa402b323735e30976aa54b0d5aa913", "entropy": []}}, "secret": "72c6abc8fb9f0252d33226f591a6a40604f259ba9e4c148f24a20a5c220e7b5d"}');
INSERT INTO "events" VALUES('3ywb2chitylkc5kt',6,'{"kind": "set", "at": 1798758443.948429, "setup": {"last_round": true}}');
INSERT INTO "events" VALUES('3ywb2chitylkc5kt',7,'{"kind": "moved", "at": 1798758443.9568799, "move": "0:4-4", "scores": [8, 0]}');
INSERT INTO "events" VALUES('3ywb2chitylkc5kt',8,'{"kind": "ended", "at": 1798758443.9569275}');
INSERT INTO "events" VALUES('46yuz2iqu7g3wxv2',1,'{"kind": "opened", "at": 1798758443.973243, "setup": {"game": "dominoes", "rules": 1, "rulebook": "block", "options": {"hand": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "3631723018", "start": "host", "friends": true, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": "7b98d7dea404d65a"}, "chairs": [{"kind": "person", "colour": "red", "name": "Ana", "chosen_portrait": null, "person": 1, "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c"}, {"kind": "person", "colour": "blue", "name": "Luis", "chosen_portrait": null, "person": 2, "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999"}], "secret": "e05b2054536e4413154843af63752d1b498a65d7bb7136507314a1131913555e", "host": 1, "people": 2}');
INSERT INTO "events" VALUES('46yuz2iqu7g3wxv2',2,'{"kind": "keyed", "at": 1798758443.9733186, "seat": 0, "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "94f3e1bee3cb30367e45360a1834b7711ed817a967e584741eb5d3db65838c77"}');
INSERT INTO "events" VALUES('3ywb2chitylkc5kt',9,'{"kind": "set", "at": 1798758443.974722, "setup": {"rematch": "46yuz2iqu7g3wxv2"}}');
INSERT INTO "events" VALUES('46yuz2iqu7g3wxv2',3,'{"kind": "keyed", "at": 1798758443.9829018, "seat": 1, "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "c37796bc1b69edd6b3f3ac96488d572efdf246a7096d8bf5aa0ebad989d22adc"}');
INSERT INTO "events" VALUES('fvexcphkmizxz6r6',1,'{"kind": "opened", "at": 1798758443.9884322, "setup": {"game": "dominoes", "rules": 1, "rulebook": "block", "options": {}, "round_options": {}, "face_up": false, "rated": true, "hints": false, "code": "3665417039", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": true, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "408b4c7e6dd74ba1f141efdbefe85e5a580537e62bf51bb177377e62850f5a1b", "request": 267403793608507041, "digest": 1047727025690457702}');
INSERT INTO "events" VALUES('fvexcphkmizxz6r6',2,'{"kind": "sat", "at": 1798758443.9886508, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "b0cc29e14337330c65d0470f84089d8a8c2e81a93a56f28d74a2846e13020a69"}');
INSERT INTO "events" VALUES('fvexcphkmizxz6r6',3,'{"kind": "sat", "at": 1798758443.9941597, "seat": 1, "name": "Memo", "entropy": [], "browser": "9e1bdfed6aef5e79444ca84f1695172088c8779d26eae5c715141ebed360c292", "token": "9d4a14b8e1823768e0e24868f55ba02df21ecf025679a3000c27cced9fa77c34", "request": 176939612832342613, "digest": 322324087898985142}');
INSERT INTO "events" VALUES('fvexcphkmizxz6r6',4,'{"kind": "set", "at": 1798758443.994299, "setup": {"options": {"teams": false, "target": 100, "hand": 7, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}}}');
INSERT INTO "events" VALUES('fvexcphkmizxz6r6',5,'{"kind": "dealt", "at": 1798758443.9946272, "round": {"first": 1, "hands": [["6-5", "3-2", "4-0", "5-4", "1-0", "4-3", "2-1"], ["4-2", "3-0", "3-3", "6-1", "6-3", "0-0", "5-3"]], "boneyard": ["3-1", "5-1", "1-1", "6-4", "6-0", "4-4", "5-5", "4-1", "2-2", "6-6", "6-2", "5-2", "2-0", "5-0"], "seal": {"hash": "1e08594aa74e3b047f19a14ab7c8419ee59eaefa52a84c645f0ba74f7bc19ff6", "secret": "408b4c7e6dd74ba1f141efdbefe85e5a580537e62bf51bb177377e62850f5a1b", "entropy": []}}, "secret": "ac2bae3c9a15c0793d0716d5a9854e692de32870cd99f03bc34d614f32b46d19"}');
INSERT INTO "events" VALUES('fvexcphkmizxz6r6',6,'{"kind": "forgot", "at": 1798758444.010983, "seat": 1}');
INSERT INTO "events" VALUES('fvexcphkmizxz6r6',7,'{"kind": "left", "at": 1798758444.011247, "seat": 1, "becomes": "steady", "notice": "left"}');
INSERT INTO "events" VALUES('fvexcphkmizxz6r6',8,'{"kind": "moved", "at": 1798758444.0128171, "move": "1:3-3"}');
INSERT INTO "events" VALUES('xhv44ngo6spr5q5k',1,'{"kind": "opened", "at": 1798758444.3513184, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "round_options": {}, "face_up": false, "rated": true, "hints": false, "code": "7948187808", "start": "full", "friends": false, "locked": false, "family": null, "pace": "normal", "clock": 0, "phrases_only": true, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "e62d279607c4b563e9db74b22b5b52ed117c2dfebfaa4ae0482ae72a58116001"}');
INSERT INTO "events" VALUES('xhv44ngo6spr5q5k',2,'{"kind": "sat", "at": 1798758444.3516085, "seat": 0, "name": "Chelo", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": null}');
INSERT INTO "events" VALUES('xhv44ngo6spr5q5k',3,'{"kind": "sat", "at": 1798758444.351736, "seat": 1, "name": "Luis", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": null}');
INSERT INTO "events" VALUES('xhv44ngo6spr5q5k',4,'{"kind": "set", "at": 1798758444.3518674, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('xhv44ngo6spr5q5k',5,'{"kind": "dealt", "at": 1798758444.3522642, "round": {"first": 1, "hands": [["7-6", "2-2", "6-0", "5-0", "7-7", "8-6", "6-6"], ["7-2", "7-4", "4-0", "1-1", "7-0", "3-3", "9-0"]], "boneyard": ["3-0", "9-8", "9-1", "3-2", "4-4", "9-6", "9-5", "5-1", "4-1", "7-1", "7-3", "6-4", "4-2", "8-2", "5-2", "7-5", "8-5", "8-7", "1-0", "0-0", "6-1", "9-7", "8-8", "6-2", "3-1", "6-3", "4-3", "5-4", "9-4", "6-5", "5-3", "9-2", "5-5", "2-1", "8-0", "8-4", "8-1", "9-3", "8-3", "2-0"], "seal": {"hash": "e4f0505f6452fbd9c378ebde5f8b80640b1b1b245b9408b57a5fb8563dc69f15", "secret": "e62d279607c4b563e9db74b22b5b52ed117c2dfebfaa4ae0482ae72a58116001", "entropy": []}}, "secret": "6790ccf410d8b89e71a654ccf070720e6d27f431835f557543a2df5203032470"}');
INSERT INTO "events" VALUES('xhv44ngo6spr5q5k',6,'{"kind": "moved", "at": 1798758444.3658829, "move": "1:9-0>1"}');
INSERT INTO "events" VALUES('xhv44ngo6spr5q5k',7,'{"kind": "moved", "at": 1798758444.37601, "move": "0:draw"}');
INSERT INTO "events" VALUES('xhv44ngo6spr5q5k',8,'{"kind": "moved", "at": 1798758444.3841047, "move": "1:4-0>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',1,'{"kind": "opened", "at": 1798758444.5272892, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 1}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "7927217033", "start": "full", "friends": false, "locked": false, "family": "37gz5ztrw4ad4ig7", "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "29340c0895a8be5730120309efde999c02d2b4a242d63f8be6fc362aa9d16b95", "request": 763986633733776645, "digest": 59853027803248154}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',2,'{"kind": "sat", "at": 1798758444.5275319, "seat": 0, "name": "Ana", "entropy": [], "browser": "member:37gz5ztrw4ad4ig7:0", "token": "cbcfcede51f6017ccb7f6fe7d69e9302b3a3019784b54eed89f58d39b4d35050"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',3,'{"kind": "sat", "at": 1798758444.5332987, "seat": 1, "name": "Luis", "entropy": [], "browser": "member:37gz5ztrw4ad4ig7:1", "token": "1f1da7496a82fdcff1de32168c13d8f884c9eecd27a960a828db3b6edfe639fe", "request": 388870258263540895, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',4,'{"kind": "set", "at": 1798758444.5335245, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',5,'{"kind": "dealt", "at": 1798758444.5339525, "round": {"first": 1, "hands": [["6-6", "8-6", "4-4", "7-6", "9-2", "2-2", "8-7"], ["2-1", "5-1", "7-7", "6-4", "4-1", "0-0", "2-0"]], "boneyard": ["9-3", "3-1", "5-3", "9-6", "4-3", "7-3", "1-0", "8-3", "8-0", "6-0", "7-0", "5-4", "8-1", "5-0", "7-4", "9-1", "8-4", "3-2", "8-8", "1-1", "4-0", "3-0", "3-3", "9-4", "4-2", "8-5", "6-5", "7-1", "9-5", "6-1", "9-0", "9-7", "5-2", "5-5", "7-2", "7-5", "9-8", "6-2", "8-2", "6-3"], "seal": {"hash": "06f9ea07087149639787bf0b1fc44a61d53977559b69a5bc56b824457673cea4", "secret": "29340c0895a8be5730120309efde999c02d2b4a242d63f8be6fc362aa9d16b95", "entropy": []}}, "secret": "50d4191cc05a3555a5c24664e0363bc1203db84c916831e2b5655dcf0f6e05d7"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',6,'{"kind": "moved", "at": 1798758444.551803, "move": "1:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',7,'{"kind": "moved", "at": 1798758444.5619497, "move": "1:9-3>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',8,'{"kind": "moved", "at": 1798758444.57497, "move": "0:9-2>0"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',9,'{"kind": "moved", "at": 1798758444.5859575, "move": "1:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',10,'{"kind": "moved", "at": 1798758444.595204, "move": "1:3-1>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',11,'{"kind": "moved", "at": 1798758444.606192, "move": "0:2-2>0"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',12,'{"kind": "moved", "at": 1798758444.6189601, "move": "0:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',13,'{"kind": "moved", "at": 1798758444.6309652, "move": "1:2-1>0"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',14,'{"kind": "moved", "at": 1798758444.642018, "move": "0:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',15,'{"kind": "moved", "at": 1798758444.6518183, "move": "0:9-6>M"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',16,'{"kind": "moved", "at": 1798758444.6665647, "move": "1:5-1>0"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',17,'{"kind": "moved", "at": 1798758444.6790216, "move": "0:6-6>M"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',18,'{"kind": "moved", "at": 1798758444.6917567, "move": "0:8-6>M"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',19,'{"kind": "moved", "at": 1798758444.7022095, "move": "1:4-1>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',20,'{"kind": "moved", "at": 1798758444.7151692, "move": "0:8-7>M"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',21,'{"kind": "moved", "at": 1798758444.7277234, "move": "1:7-7>M"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',22,'{"kind": "moved", "at": 1798758444.7383924, "move": "1:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',23,'{"kind": "moved", "at": 1798758444.7492628, "move": "0:7-6>M"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',24,'{"kind": "moved", "at": 1798758444.759739, "move": "1:6-4>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',25,'{"kind": "moved", "at": 1798758444.7698448, "move": "0:5-3>0"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',26,'{"kind": "moved", "at": 1798758444.7792811, "move": "1:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',27,'{"kind": "moved", "at": 1798758444.78931, "move": "0:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',28,'{"kind": "moved", "at": 1798758444.7998543, "move": "1:7-3>0"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',29,'{"kind": "moved", "at": 1798758444.8097115, "move": "0:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',30,'{"kind": "moved", "at": 1798758444.8188076, "move": "1:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',31,'{"kind": "moved", "at": 1798758444.8288589, "move": "0:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',32,'{"kind": "moved", "at": 1798758444.8382895, "move": "0:6-0>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',33,'{"kind": "moved", "at": 1798758444.8479795, "move": "1:0-0>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',34,'{"kind": "moved", "at": 1798758444.8572617, "move": "1:8-0>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',35,'{"kind": "moved", "at": 1798758444.8673801, "move": "0:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',36,'{"kind": "moved", "at": 1798758444.8762317, "move": "0:7-0>0"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',37,'{"kind": "moved", "at": 1798758444.8858328, "move": "1:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',38,'{"kind": "moved", "at": 1798758444.8957267, "move": "0:8-3>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',39,'{"kind": "moved", "at": 1798758444.9053097, "move": "1:4-3>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',40,'{"kind": "moved", "at": 1798758444.9151378, "move": "0:1-0>0"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',41,'{"kind": "moved", "at": 1798758444.9244294, "move": "1:5-4>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',42,'{"kind": "moved", "at": 1798758444.9333887, "move": "0:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',43,'{"kind": "moved", "at": 1798758444.941236, "move": "0:8-1>0"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',44,'{"kind": "moved", "at": 1798758444.9503505, "move": "1:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',45,'{"kind": "moved", "at": 1798758444.9585807, "move": "1:5-0>1"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',46,'{"kind": "moved", "at": 1798758444.9674041, "move": "0:draw"}');
INSERT INTO "events" VALUES('wlbqmtdrmciprezx',47,'{"kind": "moved", "at": 1798758444.9763575, "move": "1:2-0>1", "scores": [19, 0]}');
INSERT INTO "events" VALUES('zlrd3gy2mz254lj4',1,'{"kind": "opened", "at": 1798758444.9990072, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 1}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "6036411597", "start": "full", "friends": false, "locked": false, "family": "37gz5ztrw4ad4ig7", "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "725059bbe106bec229d1a505649eab8f47710d96c4a998538af74461f2fa7af6", "request": 592293177790731040, "digest": 59853027803248154}');
INSERT INTO "events" VALUES('zlrd3gy2mz254lj4',2,'{"kind": "sat", "at": 1798758444.9992115, "seat": 0, "name": "Ana", "entropy": [], "browser": "member:37gz5ztrw4ad4ig7:0", "token": "93c1dff8b440876ce13301885790eba34d8251c0f49f4dbf450474578943a9e2"}');
INSERT INTO "events" VALUES('zlrd3gy2mz254lj4',3,'{"kind": "sat", "at": 1798758445.008754, "seat": 1, "name": "Luis", "entropy": [], "browser": "member:37gz5ztrw4ad4ig7:1", "token": "6ff0e1f0eadb5861b641e524a0ec17a5cdfdcefe5aa2de0a8ba4ec9583374042", "request": 573570089423268403, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('zlrd3gy2mz254lj4',4,'{"kind": "set", "at": 1798758445.0089517, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('zlrd3gy2mz254lj4',5,'{"kind": "dealt", "at": 1798758445.0093424, "round": {"first": 1, "hands": [["4-4", "5-0", "2-2", "9-1", "4-1", "3-2", "9-2"], ["9-4", "4-2", "8-3", "7-5", "6-3", "3-1", "5-1"]], "boneyard": ["8-8", "9-0", "7-1", "8-2", "1-1", "8-0", "6-2", "8-1", "7-7", "9-5", "5-3", "2-1", "6-0", "9-3", "2-0", "7-6", "1-0", "7-2", "8-5", "8-7", "9-8", "6-4", "7-3", "9-7", "6-6", "0-0", "7-4", "6-5", "4-3", "8-4", "6-1", "3-3", "5-4", "5-5", "4-0", "7-0", "9-6", "3-0", "5-2", "8-6"], "seal": {"hash": "70c91141b561238b110eb8bdf549baf3bf82d5c531921f8915c317eb4db011ad", "secret": "725059bbe106bec229d1a505649eab8f47710d96c4a998538af74461f2fa7af6", "entropy": []}}, "secret": "04058acafe1fb830d6969f79f04e1ca45a69b53f8e9e90608e9541c9416e034c"}');
INSERT INTO "events" VALUES('zlrd3gy2mz254lj4',6,'{"kind": "moved", "at": 1798758445.0213552, "move": "1:9-4>1"}');
INSERT INTO "events" VALUES('zlrd3gy2mz254lj4',7,'{"kind": "moved", "at": 1798758445.0308597, "move": "0:9-2>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',1,'{"kind": "opened", "at": 1798758445.0862362, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"rounds": 1}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": null, "start": "full", "friends": false, "locked": true, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": true, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": true, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "colour": "red"}, {"kind": "steady", "colour": "turquoise", "name": "Flan"}, {"kind": "steady", "colour": "orange", "name": "Guayaba"}, {"kind": "steady", "colour": "lilac", "name": "Elote"}], "secret": "2bcf91b15cd38407736c719e4b030e3d659b2990186a4b4c78d6c63493db2e8d"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',2,'{"kind": "sat", "at": 1798758445.0862691, "seat": 0, "name": "Ana", "entropy": [], "browser": "member:37gz5ztrw4ad4ig7:0", "token": null}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',3,'{"kind": "set", "at": 1798758445.0865335, "setup": {"options": {"teams": false, "set": 12, "hand": 15, "engine": "set-aside", "first_engine": 12, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',4,'{"kind": "dealt", "at": 1798758445.086951, "round": {"first": 0, "hands": [["8-1", "8-4", "12-11", "3-3", "10-2", "8-6", "9-1", "9-6", "10-0", "9-4", "10-5", "11-10", "12-2", "4-4", "11-3"], ["9-8", "8-0", "12-5", "8-2", "9-0", "8-7", "11-11", "6-6", "5-1", "11-7", "11-8", "12-7", "10-8", "5-3", "6-5"], ["10-4", "11-1", "9-3", "7-7", "3-1", "3-2", "9-9", "10-1", "12-10", "12-8", "12-1", "3-0", "5-5", "4-3", "10-9"], ["10-7", "11-6", "12-3", "4-0", "4-1", "11-4", "11-0", "7-5", "5-2", "5-0", "6-1", "12-4", "6-2", "6-4", "7-2"]], "boneyard": ["12-9", "8-3", "6-3", "10-3", "1-0", "2-1", "9-2", "5-4", "1-1", "7-3", "4-2", "7-0", "7-4", "10-10", "10-6", "9-5", "2-0", "11-5", "8-5", "12-6", "7-1", "9-7", "0-0", "11-9", "12-0", "8-8", "2-2", "7-6", "11-2", "6-0"], "seal": {"hash": "fb74eec77d8342b22978d4757514b8ed0625b4177c009e2852c22ae90a73f825", "secret": "2bcf91b15cd38407736c719e4b030e3d659b2990186a4b4c78d6c63493db2e8d", "entropy": []}}, "secret": "a99049c5c7c5d04832c1b5b1909ad9bb2adaeb7ee7096c05f36009506e866843"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',5,'{"kind": "moved", "at": 1798758445.1313045, "move": "0:12-2>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',6,'{"kind": "moved", "at": 1798758445.1366386, "move": "1:8-2>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',7,'{"kind": "moved", "at": 1798758445.1454554, "move": "2:12-8>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',8,'{"kind": "moved", "at": 1798758445.1530204, "move": "3:12-3>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',9,'{"kind": "moved", "at": 1798758445.1859195, "move": "0:3-3>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',10,'{"kind": "moved", "at": 1798758445.1992784, "move": "0:11-3>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',11,'{"kind": "moved", "at": 1798758445.2024724, "move": "1:12-7>1"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',12,'{"kind": "moved", "at": 1798758445.2102592, "move": "2:11-1>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',13,'{"kind": "moved", "at": 1798758445.2135122, "move": "3:12-4>3"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',14,'{"kind": "moved", "at": 1798758445.2358434, "move": "0:9-1>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',15,'{"kind": "moved", "at": 1798758445.2418392, "move": "1:11-7>1"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',16,'{"kind": "moved", "at": 1798758445.2472105, "move": "2:12-10>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',17,'{"kind": "moved", "at": 1798758445.2562966, "move": "3:11-4>3"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',18,'{"kind": "moved", "at": 1798758445.295371, "move": "0:9-6>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',19,'{"kind": "moved", "at": 1798758445.2995944, "move": "1:6-6>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',20,'{"kind": "moved", "at": 1798758445.300382, "move": "1:6-5>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',21,'{"kind": "moved", "at": 1798758445.3016238, "move": "2:10-9>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',22,'{"kind": "moved", "at": 1798758445.3065708, "move": "3:5-2>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',23,'{"kind": "moved", "at": 1798758445.3790524, "move": "0:12-11>0"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',24,'{"kind": "moved", "at": 1798758445.3816044, "move": "1:11-11>1"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',25,'{"kind": "moved", "at": 1798758445.3822796, "move": "1:11-8>1"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',26,'{"kind": "moved", "at": 1798758445.3832095, "move": "2:9-9>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',27,'{"kind": "moved", "at": 1798758445.383974, "move": "2:9-3>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',28,'{"kind": "moved", "at": 1798758445.3863454, "move": "3:11-6>3"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',29,'{"kind": "moved", "at": 1798758445.4163392, "move": "0:11-10>0"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',30,'{"kind": "moved", "at": 1798758445.418023, "move": "1:9-8>1"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',31,'{"kind": "moved", "at": 1798758445.4224188, "move": "2:3-2>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',32,'{"kind": "moved", "at": 1798758445.4245586, "move": "3:6-4>3"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',33,'{"kind": "moved", "at": 1798758445.4475975, "move": "0:10-5>0"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',34,'{"kind": "moved", "at": 1798758445.4504883, "move": "1:5-3>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',35,'{"kind": "moved", "at": 1798758445.4568298, "move": "2:5-5>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',36,'{"kind": "moved", "at": 1798758445.4579031, "move": "2:draw"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',37,'{"kind": "moved", "at": 1798758445.4590065, "move": "3:7-5>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',38,'{"kind": "moved", "at": 1798758445.4679978, "move": "0:draw"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',39,'{"kind": "moved", "at": 1798758445.5312054, "move": "0:8-3>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',40,'{"kind": "moved", "at": 1798758445.5340455, "move": "1:10-8>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',41,'{"kind": "moved", "at": 1798758445.5351956, "move": "2:10-4>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',42,'{"kind": "moved", "at": 1798758445.537627, "move": "3:10-7>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',43,'{"kind": "moved", "at": 1798758445.549304, "move": "0:10-2>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',44,'{"kind": "moved", "at": 1798758445.5507727, "move": "1:9-0>1"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',45,'{"kind": "moved", "at": 1798758445.5560167, "move": "2:4-3>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',46,'{"kind": "moved", "at": 1798758445.5570602, "move": "3:7-2>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',47,'{"kind": "moved", "at": 1798758445.5660431, "move": "0:draw"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',48,'{"kind": "moved", "at": 1798758445.5674868, "move": "1:12-5>0"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',49,'{"kind": "moved", "at": 1798758445.5700774, "move": "2:7-7>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',50,'{"kind": "moved", "at": 1798758445.5731063, "move": "2:draw"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',51,'{"kind": "moved", "at": 1798758445.5774546, "move": "3:draw"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',52,'{"kind": "moved", "at": 1798758445.5931478, "move": "0:draw"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',53,'{"kind": "moved", "at": 1798758445.5957954, "move": "1:8-7>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',54,'{"kind": "moved", "at": 1798758445.5968175, "move": "2:10-3>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',55,'{"kind": "moved", "at": 1798758445.6025364, "move": "3:4-0>3"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',56,'{"kind": "moved", "at": 1798758445.6150582, "move": "0:8-6>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',57,'{"kind": "moved", "at": 1798758445.617271, "move": "1:8-0>1"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',58,'{"kind": "moved", "at": 1798758445.618683, "move": "2:10-1>2"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',59,'{"kind": "moved", "at": 1798758445.6229486, "move": "3:6-2>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',60,'{"kind": "moved", "at": 1798758445.630037, "move": "0:2-1>M"}');
INSERT INTO "events" VALUES('uiydqvaqjc3wn4jy',61,'{"kind": "moved", "at": 1798758445.6322541, "move": "1:5-1>M", "scores": [61, 0, 41, 29]}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',1,'{"kind": "opened", "at": 1798758445.946497, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "2995837062", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "steady", "name": "Lim\u00f3n", "colour": "blue"}], "secret": "fc4b393d16a6fd8542fdf9a2433623a1c3c2cf876fb35acba6a086d5dfd4b5ac", "request": 1040854352806713230, "digest": 676498432226849029}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',2,'{"kind": "sat", "at": 1798758445.9466918, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "2f47e89b10f06ca5d01c8fb86b88146fce5c0b48bd4fe344187f0b32f70fe8f9"}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',3,'{"kind": "set", "at": 1798758445.9468288, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',4,'{"kind": "dealt", "at": 1798758445.9472048, "round": {"first": 1, "hands": [["7-7", "9-1", "1-1", "3-3", "6-0", "5-0", "6-6"], ["2-0", "6-3", "7-2", "4-4", "6-2", "2-2", "5-3"]], "boneyard": ["1-0", "8-0", "0-0", "9-5", "8-6", "5-5", "8-8", "2-1", "5-1", "9-6", "7-6", "9-4", "8-2", "6-1", "4-1", "8-4", "9-2", "7-5", "9-3", "4-0", "7-1", "8-1", "7-4", "8-7", "4-3", "9-8", "3-1", "7-3", "8-5", "8-3", "7-0", "5-2", "9-7", "5-4", "3-0", "3-2", "4-2", "6-4", "6-5", "9-0"], "seal": {"hash": "6d3dbc16961ab10623e297ee9c3861b7ec9d1a880efc9b2756a9e9d3101fb714", "secret": "fc4b393d16a6fd8542fdf9a2433623a1c3c2cf876fb35acba6a086d5dfd4b5ac", "entropy": []}}, "secret": "07a54820019228036b2da56fce2cb69ad12f3cf07cf9269aac62b2eec2b953dd"}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',5,'{"kind": "moved", "at": 1798758445.9540195, "move": "1:draw"}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',6,'{"kind": "moved", "at": 1798758445.9842887, "move": "0:9-1>0"}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',7,'{"kind": "moved", "at": 1798758445.9856408, "move": "1:draw"}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',8,'{"kind": "took-back", "at": 1798758445.9930944, "moves": 1}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',9,'{"kind": "set", "at": 1798758446.0330324, "setup": {"pace": "slow"}}');
INSERT INTO "events" VALUES('xsx3d5lcaryvezft',10,'{"kind": "moved", "at": 1798758446.049281, "move": "0:9-1>0"}');
CREATE TABLE family_feats (
	family_id VARCHAR(32) NOT NULL, 
	game_id VARCHAR(32) NOT NULL, 
	record VARCHAR(32) NOT NULL, 
	rank INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (family_id, game_id, record), 
	FOREIGN KEY(family_id, game_id) REFERENCES family_games (family_id, id) ON DELETE CASCADE
);
INSERT INTO "family_feats" VALUES('37gz5ztrw4ad4ig7','51104c34bf9886e5fe807474cb35db22','c616a42db86b09535d88494691c21b47',-12,1.79875844497635745998e+09,'{"kind": "longest-train", "game": "mexican-train", "rulebook": "standard", "options": {"set": 9}, "rounds": 0, "target": 0, "value": 12, "members": [1], "at": 1798758444.9763575}');
INSERT INTO "family_feats" VALUES('37gz5ztrw4ad4ig7','51104c34bf9886e5fe807474cb35db22','63537284c55104e0384af4728a9389d3',-19,1.79875844497635745998e+09,'{"kind": "worst-round", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 0, "target": 0, "value": 19, "members": [0], "at": 1798758444.9763575}');
INSERT INTO "family_feats" VALUES('37gz5ztrw4ad4ig7','51104c34bf9886e5fe807474cb35db22','ac43b0d995c692a9f33e3d1bb9401b07',0,1.79875844497635745998e+09,'{"kind": "lowest-game", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 1, "target": 0, "value": 0, "members": [1], "at": 1798758444.9763575}');
INSERT INTO "family_feats" VALUES('37gz5ztrw4ad4ig7','0b5d73cecb1b02668fa295f01800317d','08f6a1d685c18332582d65c31831bbd3',-44,1.79875844504028344159e+09,'{"kind": "worst-round", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 0, "target": 0, "value": 44, "members": [2], "at": 1798758445.0402834}');
INSERT INTO "family_feats" VALUES('37gz5ztrw4ad4ig7','0b5d73cecb1b02668fa295f01800317d','1b2cb0b50e4c01c15c92c7d63e23ae40',9,1.79875844504028344159e+09,'{"kind": "lowest-game", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 2, "target": 0, "value": 9, "members": [0], "at": 1798758445.0402834}');
CREATE TABLE family_games (
	family_id VARCHAR(32) NOT NULL, 
	id VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	over BOOLEAN NOT NULL, 
	source VARCHAR(32) NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (family_id, id), 
	FOREIGN KEY(family_id) REFERENCES papers (id) ON DELETE CASCADE
);
INSERT INTO "family_games" VALUES('37gz5ztrw4ad4ig7','51104c34bf9886e5fe807474cb35db22',1.79875844497635745998e+09,1,'wlbqmtdrmciprezx','{"id": "51104c34bf9886e5fe807474cb35db22", "source": "wlbqmtdrmciprezx", "on_pad": false, "at": 1798758444.9763575, "year": 2026, "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "rounds": 1, "cut_short": false, "face_up": false, "places": [{"seat": 0, "side": 0, "member": 0, "bot": false, "place": 2, "total": 19, "won": false, "scores": [19], "train": 9}, {"seat": 1, "side": 1, "member": 1, "bot": false, "place": 1, "total": 0, "won": true, "scores": [0], "train": 12}], "over": true, "struck": false}');
INSERT INTO "family_games" VALUES('37gz5ztrw4ad4ig7','0b5d73cecb1b02668fa295f01800317d',1.79875844504028344159e+09,1,'ebnxjckgrggylm3q','{"id": "0b5d73cecb1b02668fa295f01800317d", "source": "ebnxjckgrggylm3q", "on_pad": true, "at": 1798758445.0402834, "year": 2026, "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "hand": 15, "engine": "set-aside", "first_engine": 12, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "rounds": 2, "cut_short": false, "face_up": false, "places": [{"seat": 0, "side": 0, "member": 0, "bot": false, "place": 1, "total": 9, "won": true, "scores": [0, 9], "train": 0}, {"seat": 1, "side": 1, "member": 1, "bot": false, "place": 2, "total": 31, "won": false, "scores": [31, 0], "train": 0}, {"seat": 2, "side": 2, "member": 2, "bot": false, "place": 3, "total": 56, "won": false, "scores": [12, 44], "train": 0}], "over": true, "struck": false}');
CREATE TABLE family_presence (
	paper_id VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (paper_id, member), 
	FOREIGN KEY(paper_id) REFERENCES papers (id) ON DELETE CASCADE
);
CREATE TABLE family_totals (
	family_id VARCHAR(32) NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (family_id), 
	FOREIGN KEY(family_id) REFERENCES papers (id) ON DELETE CASCADE
);
INSERT INTO "family_totals" VALUES('37gz5ztrw4ad4ig7','{"stored": 2, "games": {"mexican-train": {"years": {"2026": {"played": {"0": 2, "1": 2, "2": 1}, "won": {"0": 1, "1": 1, "2": 0}}}, "ahead": {"1": {"0": 1, "2": 1}, "0": {"1": 1, "2": 1}}}}, "records": {"ac43b0d995c692a9f33e3d1bb9401b07": {"kind": "lowest-game", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 1, "target": 0, "value": 0, "members": [1], "at": 1798758444.9763575}, "63537284c55104e0384af4728a9389d3": {"kind": "worst-round", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 0, "target": 0, "value": 19, "members": [0], "at": 1798758444.9763575}, "c616a42db86b09535d88494691c21b47": {"kind": "longest-train", "game": "mexican-train", "rulebook": "standard", "options": {"set": 9}, "rounds": 0, "target": 0, "value": 12, "members": [1], "at": 1798758444.9763575}, "1b2cb0b50e4c01c15c92c7d63e23ae40": {"kind": "lowest-game", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 2, "target": 0, "value": 9, "members": [0], "at": 1798758445.0402834}, "08f6a1d685c18332582d65c31831bbd3": {"kind": "worst-round", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 0, "target": 0, "value": 44, "members": [2], "at": 1798758445.0402834}}, "games_compared": {"c616a42db86b09535d88494691c21b47": 1, "63537284c55104e0384af4728a9389d3": 1, "ac43b0d995c692a9f33e3d1bb9401b07": 1, "08f6a1d685c18332582d65c31831bbd3": 1, "1b2cb0b50e4c01c15c92c7d63e23ae40": 1}}');
CREATE TABLE finishes (
	match_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	player VARCHAR(64), 
	name TEXT, 
	bot VARCHAR(32), 
	side INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	gave_up BOOLEAN NOT NULL, 
	rating JSON, 
	PRIMARY KEY (match_id, seat), 
	FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "finishes" VALUES('851d568b782bf3219cb5b0cdf4a717cb',0,'9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','Ana',NULL,0,3,58,0,0,'{"skill": 1299.5121540648424, "doubt": 202.65406913692635, "matches": 1}');
INSERT INTO "finishes" VALUES('851d568b782bf3219cb5b0cdf4a717cb',1,'ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','Luis',NULL,1,2,35,0,0,'{"skill": 1446.5539995187428, "doubt": 202.65406913692635, "matches": 1}');
INSERT INTO "finishes" VALUES('851d568b782bf3219cb5b0cdf4a717cb',2,NULL,'Kiwi','easy',2,1,17,1,0,'null');
INSERT INTO "finishes" VALUES('53ad0814d5e84bdf53c447baad242865',0,'9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','Ana',NULL,0,1,8,1,0,'null');
INSERT INTO "finishes" VALUES('53ad0814d5e84bdf53c447baad242865',1,'ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','Luis',NULL,1,2,0,0,0,'null');
INSERT INTO "finishes" VALUES('51104c34bf9886e5fe807474cb35db22',0,'member:37gz5ztrw4ad4ig7:0','Ana',NULL,0,2,19,0,0,'null');
INSERT INTO "finishes" VALUES('51104c34bf9886e5fe807474cb35db22',1,'member:37gz5ztrw4ad4ig7:1','Luis',NULL,1,1,0,1,0,'null');
CREATE TABLE holders (
	paper_id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	PRIMARY KEY (paper_id, "key"), 
	FOREIGN KEY(paper_id) REFERENCES papers (id) ON DELETE CASCADE
);
INSERT INTO "holders" VALUES('azyjg6e2ydye5bop','ea0d6a8fe8c1604bcf6f2aa366281c94127a233f587d6492a242dbed65f53c69');
INSERT INTO "holders" VALUES('azyjg6e2ydye5bop','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('azyjg6e2ydye5bop','c2a1b21fe21691c14bda2715b9f1578a8502c32168b3289dac4cafb7361d464e');
INSERT INTO "holders" VALUES('pktapncqqjyie2bf','2a4ecb7210f8cc84220348bf555f2710a9d8b42fa346c95c54dd9a2d9cee08bc');
INSERT INTO "holders" VALUES('pktapncqqjyie2bf','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('zmcie3yiimrylscm','6948ab9fc96fe9dc05b8482fbd3a5f5d93499e93fbec9d43fa78213ea069588a');
INSERT INTO "holders" VALUES('zmcie3yiimrylscm','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('jzea7fwzvaoarktm','021280aeb87377ebd80283a00f00e609ad1af4ad17c2e05f835a1aab1c31008a');
INSERT INTO "holders" VALUES('jzea7fwzvaoarktm','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999');
INSERT INTO "holders" VALUES('jzea7fwzvaoarktm','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c');
INSERT INTO "holders" VALUES('jzea7fwzvaoarktm','table:xhv44ngo6spr5q5k');
INSERT INTO "holders" VALUES('37gz5ztrw4ad4ig7','e392f685aa7edd6cfc8a924f58dce5d605f81957974f719f4119dc144badea64');
INSERT INTO "holders" VALUES('37gz5ztrw4ad4ig7','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('37gz5ztrw4ad4ig7','5989440d6074a34dd3153f18611bcff7bf46944f9e0e9eef321a7d4e49dcfbcf');
INSERT INTO "holders" VALUES('37gz5ztrw4ad4ig7','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999');
INSERT INTO "holders" VALUES('ebnxjckgrggylm3q','issued:37gz5ztrw4ad4ig7:0');
INSERT INTO "holders" VALUES('ebnxjckgrggylm3q','d0785bebd6d560f6be61bc46c20f554020918f1c665a230ba729fb8791ec444c');
CREATE TABLE matches (
	id VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	rulebook VARCHAR(32) NOT NULL, 
	options JSON NOT NULL, 
	rounds INTEGER NOT NULL, 
	rated BOOLEAN NOT NULL, 
	due BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('851d568b782bf3219cb5b0cdf4a717cb',1.7987584438442482948e+09,'mexican-train','standard','{"teams": false, "set": 9, "hand": 4, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}',2,1,0);
INSERT INTO "matches" VALUES('53ad0814d5e84bdf53c447baad242865',1.79875844395687985418e+09,'dominoes','block','{"teams": false, "target": 100, "hand": 2, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}',1,0,0);
INSERT INTO "matches" VALUES('51104c34bf9886e5fe807474cb35db22',1.79875844497635745998e+09,'mexican-train','standard','{"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}',1,0,0);
CREATE TABLE milestones (
	name VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "milestones" VALUES('lobbies-expire',1.79875844101545977592e+09);
CREATE TABLE papers (
	id VARCHAR(32) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	parent VARCHAR(32), 
	version INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	body JSON NOT NULL, 
	requests JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(parent) REFERENCES papers (id) ON DELETE CASCADE
);
INSERT INTO "papers" VALUES('azyjg6e2ydye5bop','pad',NULL,11,1.79875844414304590221e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "hand": 15, "engine": "set-aside", "first_engine": 12, "engine_order": "down", "rounds": 5, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "=Rosa", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Bego\u00f1a", "start": 31, "joined": 1, "left": null, "starts_last": false}], "scores": [[0, 31, 12, null], [17, 0, 44, 9]], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [{"scores": {"length": 0}}, {"scores": {"length": 1, "0": {"length": 3, "1": null}}}, {"scores": {"length": 1, "0": {"length": 3, "2": null}}}, {"players": {"length": 3}, "scores": {"length": 1, "0": {"length": 3}}}, {"scores": {"length": 1}}, {"scores": {"length": 2, "1": {"length": 4, "1": null}}}, {"scores": {"length": 2, "1": {"length": 4, "2": null}}}, {"scores": {"length": 2, "1": {"length": 4, "3": null}}}, {"scores": {"length": 2, "1": {"length": 4, "0": 7}}}], "in_family": null}','[[671832380954272344, 370755478761575750], [249133391022650898, 5682766883421714]]');
INSERT INTO "papers" VALUES('pktapncqqjyie2bf','club',NULL,26,1798758444.39332,'{"title": "Los Martes", "members": [{"name": "Ana", "also": [], "active": true, "respelt": false}, {"name": "Luis", "also": [], "active": true, "respelt": false}, {"name": "Jos\u00e9", "also": [], "active": true, "respelt": false}, {"name": "Chelo", "also": [], "active": true, "respelt": false}, {"name": "Guille", "also": ["Memo"], "active": true, "respelt": true}], "seasons": [{"title": "2026", "began": 0.0}], "needs": {}, "pairs": []}','[[1655443843455799, 360304943871816128]]');
INSERT INTO "papers" VALUES('zmcie3yiimrylscm','night','pktapncqqjyie2bf',22,1.79875844435487437246e+09,'{"title": "Martes de domin\u00f3", "date": 1798758444.1849303, "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "size": 2, "rated": true, "people": [{"name": "Ana", "left": false, "written": null, "partner": null, "partner_chosen": false, "member": null, "usual": {"table": null, "beside": [], "apart": []}, "absent_helpers": [], "tonight": null, "set_among": 0}, {"name": "Luis", "left": false, "written": null, "partner": null, "partner_chosen": false, "member": null, "usual": {"table": null, "beside": [], "apart": []}, "absent_helpers": [], "tonight": null, "set_among": 0}, {"name": "Jos\u00e9", "left": false, "written": null, "partner": null, "partner_chosen": false, "member": null, "usual": {"table": null, "beside": [], "apart": []}, "absent_helpers": [], "tonight": null, "set_among": 0}, {"name": "Chelo", "left": false, "written": null, "partner": null, "partner_chosen": false, "member": null, "usual": {"table": null, "beside": [], "apart": []}, "absent_helpers": [], "tonight": null, "set_among": 0}], "games": [{"how": "standing", "tables": [{"number": 1, "pad": "g5yngitn3j3kflmj", "people": [0, 1], "top": false, "card": null, "screen": null}, {"number": 2, "pad": "clet5ofsz7txtd6k", "people": [2, 3], "top": false, "card": {"totals": [40, 10], "rounds": 1, "stays": [{"start": null, "joined": 0, "left": null}, {"start": null, "joined": 0, "left": null}]}, "screen": null}], "out": [], "last_round": false, "vacated": {}}, {"how": "mix", "tables": [{"number": 1, "pad": "jzea7fwzvaoarktm", "people": [3, 1], "top": false, "card": null, "screen": {"table": "xhv44ngo6spr5q5k", "browsers": ["ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c"], "portraits": {}, "opened": true, "seen": 0, "over": false}}, {"number": 2, "pad": "uqy5usjxjvllvnoo", "people": [2, 0], "top": false, "card": null, "screen": null}], "out": [], "last_round": false, "vacated": {}}], "finished": false, "seed": 3657367887, "zone": null, "began": 1798758444.2109644}','[[372761769604220351, 992798168674683435]]');
INSERT INTO "papers" VALUES('g5yngitn3j3kflmj','pad','zmcie3yiimrylscm',3,1.79875844423405075074e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Luis", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [[0, 23]], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [{"scores": {"length": 0}}, {"scores": {"length": 1, "0": {"length": 2, "1": null}}}], "in_family": null}','[]');
INSERT INTO "papers" VALUES('clet5ofsz7txtd6k','pad','zmcie3yiimrylscm',2,1.79875844424296259878e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Chelo", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [], "in_family": null}','[]');
INSERT INTO "papers" VALUES('jzea7fwzvaoarktm','pad','zmcie3yiimrylscm',5,1.79875844435439443584e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Chelo", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Luis", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [], "in_family": null}','[]');
INSERT INTO "papers" VALUES('uqy5usjxjvllvnoo','pad','zmcie3yiimrylscm',3,1.79875844429003882408e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Ana", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [[15, 0]], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [{"scores": {"length": 0}}, {"scores": {"length": 1, "0": {"length": 2, "1": null}}}], "in_family": null}','[]');
INSERT INTO "papers" VALUES('37gz5ztrw4ad4ig7','family',NULL,11,1.79875844566787624354e+09,'{"title": "Los Garc\u00eda", "members": [{"name": "Ana", "also": [], "active": true, "respelt": false, "number": 0, "link": "Juq1ZZ32GOVWtp_EEuIH_0", "address": null, "devices": [{"keys": ["9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "e392f685aa7edd6cfc8a924f58dce5d605f81957974f719f4119dc144badea64"], "at": 1798758444.4414384, "subscription": null, "arrival": 0, "seen": 0, "last_notice": null}], "shut_out": [], "notices": [], "settings": {"theme": "dark", "size": "large", "sound": false}}, {"name": "Luis", "also": [], "active": true, "respelt": false, "number": 1, "link": "L2_4T6RE9Q_vVe5ekSz62o", "address": "http://127.0.0.1:36203", "devices": [{"keys": ["ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "5989440d6074a34dd3153f18611bcff7bf46944f9e0e9eef321a7d4e49dcfbcf"], "at": 1798758444.5000741, "subscription": null, "arrival": 1, "seen": 0, "last_notice": null}], "shut_out": [], "notices": [{"number": 1, "kind": "link", "by": null, "at": 1798758444.5000215}], "settings": {"language": "es", "deck": "standard"}}, {"name": "Chelo", "also": [], "active": true, "respelt": false, "number": 2, "link": "jt9anGTM0pPj3nAfM8XFyh", "address": null, "devices": [], "shut_out": [], "notices": [], "settings": {}}], "organiser": 0, "knocks": [], "follow_ups": [], "people_at_table": [], "rules": {}, "zone": "America/Mexico_City", "weekly": {"day": 6, "time": "16:00", "zone": "America/Mexico_City"}, "weekly_changes": 1, "call": null}','[[400002593769182334, 78074703824003420], [315850790727023390, 358194359892740520]]');
INSERT INTO "papers" VALUES('ebnxjckgrggylm3q','pad','37gz5ztrw4ad4ig7',3,1.79875844504371285438e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "hand": 15, "engine": "set-aside", "first_engine": 12, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Luis", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Chelo", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [[0, 31, 12], [9, 0, 44]], "tallying": false, "first": 2, "stop_after": null, "title": "", "earlier": [], "in_family": {"result": "0b5d73cecb1b02668fa295f01800317d", "names": {"ana": 0, "luis": 1, "chelo": 2}}}','[[410301281385988819, 999085239867906114]]');
CREATE TABLE presence (
	table_id VARCHAR(32) NOT NULL, 
	person INTEGER NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	left_at DOUBLE, 
	PRIMARY KEY (table_id, person, process), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('4ad1a86f6bcfc63f',1.79875844575765538218e+09);
CREATE TABLE pushes (
	"key" VARCHAR(64) NOT NULL, 
	topic VARCHAR(64) NOT NULL, 
	since DOUBLE NOT NULL, 
	due_at DOUBLE, 
	table_id VARCHAR(32), 
	paper_id VARCHAR(32), 
	PRIMARY KEY ("key", topic), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(paper_id) REFERENCES papers (id) ON DELETE CASCADE
);
INSERT INTO "pushes" VALUES('member:37gz5ztrw4ad4ig7:1','zlrd3gy2mz254lj4 turn 1',1.79875844503085970875e+09,1.79875846503085970876e+09,'zlrd3gy2mz254lj4',NULL);
CREATE TABLE racks (
	table_id VARCHAR(32) NOT NULL, 
	person INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, person), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "racks" VALUES('jquf6m3d4w7qk24z',1,'{"round": 1, "plan": ["2-0", "2-1", "4-0", "7-2"], "spares": ["9-7", "7-4"]}');
CREATE TABLE ratings (
	player VARCHAR(64) NOT NULL, 
	ladder VARCHAR(64) NOT NULL, 
	rating JSON NOT NULL, 
	PRIMARY KEY (player, ladder)
);
INSERT INTO "ratings" VALUES('9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','mexican-train/points','{"skill": 1299.5121540648424, "doubt": 202.65406913692635, "matches": 1}');
INSERT INTO "ratings" VALUES('ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','mexican-train/points','{"skill": 1446.5539995187428, "doubt": 202.65406913692635, "matches": 1}');
CREATE TABLE seats (
	table_id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	seat INTEGER NOT NULL, over BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, "key", seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('jquf6m3d4w7qk24z','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('jquf6m3d4w7qk24z','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('v5lpm3e6ve2jkfws','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('v5lpm3e6ve2jkfws','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('v5lpm3e6ve2jkfws','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',2,0);
INSERT INTO "seats" VALUES('cz7263tb3a6azr4n','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('cz7263tb3a6azr4n','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('pkdkaxghg5z3ebnd','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('pkdkaxghg5z3ebnd','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',1,0);
INSERT INTO "seats" VALUES('6svjhuenpa5ajtmc','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('6svjhuenpa5ajtmc','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',1,0);
INSERT INTO "seats" VALUES('ztmmf4k2dtmm37rw','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('ztmmf4k2dtmm37rw','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('ztmmf4k2dtmm37rw','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',2,0);
INSERT INTO "seats" VALUES('6gsiebw3f4hjkhup','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('6gsiebw3f4hjkhup','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',2,0);
INSERT INTO "seats" VALUES('uk3hqgxhu5tpeiqh','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,1);
INSERT INTO "seats" VALUES('uk3hqgxhu5tpeiqh','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,1);
INSERT INTO "seats" VALUES('46yuz2iqu7g3wxv2','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('46yuz2iqu7g3wxv2','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('3ywb2chitylkc5kt','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,1);
INSERT INTO "seats" VALUES('3ywb2chitylkc5kt','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,1);
INSERT INTO "seats" VALUES('fvexcphkmizxz6r6','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('xhv44ngo6spr5q5k','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',0,0);
INSERT INTO "seats" VALUES('xhv44ngo6spr5q5k','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',1,0);
INSERT INTO "seats" VALUES('wlbqmtdrmciprezx','member:37gz5ztrw4ad4ig7:0',0,1);
INSERT INTO "seats" VALUES('wlbqmtdrmciprezx','member:37gz5ztrw4ad4ig7:1',1,1);
INSERT INTO "seats" VALUES('zlrd3gy2mz254lj4','member:37gz5ztrw4ad4ig7:0',0,0);
INSERT INTO "seats" VALUES('zlrd3gy2mz254lj4','member:37gz5ztrw4ad4ig7:1',1,0);
INSERT INTO "seats" VALUES('xsx3d5lcaryvezft','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
CREATE TABLE server_secrets (
	name VARCHAR(32) NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	summary JSON NOT NULL, code VARCHAR(16), 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('jquf6m3d4w7qk24z',68,1.79875844184588241578e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Luis","Canela"],"empty":[],"replaced":[],"round":2,"rounds":2,"finished":1,"totals":[37,21,0],"waiting":[0],"over":false,"winners":[],"practice":false}','5861687273');
INSERT INTO "tables" VALUES('v5lpm3e6ve2jkfws',17,1.79875844203142261508e+09,NULL,'{"game":"mexican-train","rulebook":"wild","guided":false,"rated":false,"family":null,"names":["Ana","Luis","Rosa María"],"empty":[],"replaced":[],"round":1,"rounds":2,"finished":0,"totals":[0,0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','2542360397');
INSERT INTO "tables" VALUES('cz7263tb3a6azr4n',26,1.79875844222406411172e+09,NULL,'{"game":"dominoes","rulebook":"all-fives","guided":false,"rated":false,"family":null,"names":["Ana","Luis"],"empty":[],"replaced":[],"round":2,"rounds":null,"finished":1,"totals":[50,10],"waiting":[0],"over":false,"winners":[],"practice":false}','1702119252');
INSERT INTO "tables" VALUES('pkdkaxghg5z3ebnd',15,1.79875844239642524715e+09,NULL,'{"game":"conquian","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Rosa María"],"empty":[],"replaced":[],"round":1,"rounds":null,"finished":0,"totals":[0,0],"waiting":[1],"over":false,"winners":[],"practice":false}','4814899875');
INSERT INTO "tables" VALUES('6svjhuenpa5ajtmc',7,1.79875844244656872745e+09,1.79936324244656872754e+09,'{"game":"dominoes","rulebook":"draw","guided":false,"rated":true,"family":null,"names":["Ana","Rosa María"],"empty":[],"replaced":[],"round":1,"rounds":null,"finished":0,"totals":[0,0],"waiting":[1],"over":false,"winners":[],"practice":false}','7454591854');
INSERT INTO "tables" VALUES('ztmmf4k2dtmm37rw',34,1.79875844335523343083e+09,NULL,'{"game":"loteria","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Luis","Rosa María"],"empty":[],"replaced":[],"round":1,"rounds":2,"finished":0,"totals":[0,0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','9565674716');
INSERT INTO "tables" VALUES('6gsiebw3f4hjkhup',11,1.79875844341953182222e+09,NULL,'{"game":"mexican-train","rulebook":"club","guided":false,"rated":false,"family":null,"names":["Ana","Elote","Luis"],"empty":[],"replaced":[],"round":0,"rounds":2,"finished":0,"totals":[0,0,0],"waiting":[],"over":false,"winners":[],"practice":false}','1271983056');
INSERT INTO "tables" VALUES('uk3hqgxhu5tpeiqh',57,1.7987584438442482948e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":true,"family":null,"names":["Ana","Luis","Kiwi"],"empty":[],"replaced":[],"round":2,"rounds":2,"finished":2,"totals":[58,35,17],"waiting":[],"over":true,"winners":[2],"practice":false}','8919810879');
INSERT INTO "tables" VALUES('3ywb2chitylkc5kt',9,1.79875844397472190857e+09,NULL,'{"game":"dominoes","rulebook":"block","guided":false,"rated":false,"family":null,"names":["Ana","Luis"],"empty":[],"replaced":[],"round":1,"rounds":null,"finished":1,"totals":[8,0],"waiting":[],"over":true,"winners":[0],"practice":false}','6298885143');
INSERT INTO "tables" VALUES('46yuz2iqu7g3wxv2',3,1.79875844398290181164e+09,NULL,'{"game":"dominoes","rulebook":"block","guided":false,"rated":false,"family":null,"names":["Ana","Luis"],"empty":[],"replaced":[],"round":0,"rounds":null,"finished":0,"totals":[0,0],"waiting":[],"over":false,"winners":[],"practice":false}','3631723018');
INSERT INTO "tables" VALUES('fvexcphkmizxz6r6',8,1.79875844401281714444e+09,1.79936324401281714439e+09,'{"game":"dominoes","rulebook":"block","guided":false,"rated":true,"family":null,"names":["Ana","Memo"],"empty":[],"replaced":[1],"round":1,"rounds":null,"finished":0,"totals":[0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','3665417039');
INSERT INTO "tables" VALUES('xhv44ngo6spr5q5k',8,1.79875844438410472866e+09,1.79936324438410472871e+09,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":true,"family":null,"names":["Chelo","Luis"],"empty":[],"replaced":[],"round":1,"rounds":1,"finished":0,"totals":[0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','7948187808');
INSERT INTO "tables" VALUES('wlbqmtdrmciprezx',47,1.79875844497635745998e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":"37gz5ztrw4ad4ig7","names":["Ana","Luis"],"empty":[],"replaced":[],"round":1,"rounds":1,"finished":1,"totals":[19,0],"waiting":[],"over":true,"winners":[1],"opened_at":1798758444.5272892,"seats":[{"name":"Ana","member":0},{"name":"Luis","member":1}],"awaited":[0,1],"practice":false}','7927217033');
INSERT INTO "tables" VALUES('zlrd3gy2mz254lj4',7,1.79875844503085970875e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":"37gz5ztrw4ad4ig7","names":["Ana","Luis"],"empty":[],"replaced":[],"round":1,"rounds":1,"finished":0,"totals":[0,0],"waiting":[1],"over":false,"winners":[],"opened_at":1798758444.9990072,"seats":[{"name":"Ana","member":0},{"name":"Luis","member":1}],"awaited":[1],"practice":false}','6036411597');
INSERT INTO "tables" VALUES('uiydqvaqjc3wn4jy',61,1.7987584456322541237e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Flan","Guayaba","Elote"],"empty":[],"replaced":[],"round":1,"rounds":1,"finished":1,"totals":[61,0,41,29],"waiting":[],"over":true,"winners":[1],"practice":false,"daily":true}',NULL);
INSERT INTO "tables" VALUES('xsx3d5lcaryvezft',10,1.79875844604928088188e+09,1.79875844864928078649e+09,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Limón"],"empty":[],"replaced":[],"round":1,"rounds":2,"finished":0,"totals":[0,0],"waiting":[1],"over":false,"winners":[],"practice":true}','2995837062');
CREATE TABLE talk (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "talk" VALUES('jquf6m3d4w7qk24z',1,'{"at": 1798758441.904028, "person": 1, "name": "Ana", "phrase": null, "text": "\u00bfQui\u00e9n trae el caf\u00e9? \u2615", "to": {"person": 2, "name": "Luis"}, "number": 1}');
INSERT INTO "talk" VALUES('jquf6m3d4w7qk24z',2,'{"at": 1798758441.909958, "person": 2, "name": "Luis", "phrase": "hello", "text": null, "to": null, "number": 2}');
CREATE TABLE tries (
	player VARCHAR(64) NOT NULL, 
	day DATE NOT NULL, 
	family VARCHAR(32), 
	table_id VARCHAR(32) NOT NULL, 
	streak INTEGER NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (player, day), 
	FOREIGN KEY(family) REFERENCES papers (id) ON DELETE CASCADE
);
INSERT INTO "tries" VALUES('member:37gz5ztrw4ad4ig7:0','2026-12-31','37gz5ztrw4ad4ig7','uiydqvaqjc3wn4jy',1,61);
CREATE TABLE visitors (
	"key" VARCHAR(64) NOT NULL, 
	settings JSON NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "visitors" VALUES('ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','{"language": "es", "deck": "standard", "name": "Luis", "listed": false}');
INSERT INTO "visitors" VALUES('9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','{"theme": "dark", "size": "large", "sound": false, "name": "Ana", "choices": {"dominoes": {"rulebook": "parejas", "options": {"target": 200}, "opponents": 3, "strength": "master", "companions": [], "face_up": false, "partners": false, "pairing": [], "call_every": 8, "rated": false}}}');
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_presence_process ON presence (process);
CREATE INDEX ix_papers_parent ON papers (parent);
CREATE INDEX ix_holders_key ON holders ("key");
CREATE INDEX ix_matches_due ON matches (due);
CREATE INDEX ix_finishes_player ON finishes (player);
CREATE INDEX ix_seats_key_over ON seats ("key", over);
CREATE INDEX ix_family_games_at ON family_games (family_id, at);
CREATE INDEX ix_family_feats_rank ON family_feats (family_id, record, rank, at);
CREATE INDEX ix_pushes_table_id ON pushes (table_id);
CREATE INDEX ix_pushes_paper_id ON pushes (paper_id);
CREATE INDEX ix_pushes_due_at ON pushes (due_at);
CREATE INDEX ix_tries_table_id ON tries (table_id);
CREATE INDEX ix_tries_family_day ON tries (family, day);
COMMIT;
