BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE events (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',1,'{"kind": "opened", "at": 1798232350.8607333, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 2}, "start": "full", "friends": false, "code": "6786722351", "locked": false, "clock": 0, "phrases_only": false, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": false}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}, {"kind": "steady", "name": "Canela", "colour": "green"}], "secret": "789c3be18848c64a55c1457c1f6103746ade0c301c0e1dda3c8d10cccc383dd7", "request": 399560150706074520, "digest": 385707601973650131}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',2,'{"kind": "sat", "at": 1798232350.8608158, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "bf50e1d0dfbe04911665722e68e2cc1c23f2a363564a9f2c685ed9875eb0573c"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',3,'{"kind": "sat", "at": 1798232350.9195173, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "04917a080d77071b3f7d039ea5fa1242af75c15883e73d2a6ff16287c9e32af2", "request": 566779084430372025, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',4,'{"kind": "set", "at": 1798232350.9198036, "setup": {"options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}}}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',5,'{"kind": "dealt", "at": 1798232350.9205084, "round": {"first": 1, "hands": [["8-3", "7-2", "8-1", "3-3", "7-0", "0-0", "5-5"], ["5-1", "8-2", "7-5", "8-8", "7-6", "5-2", "9-1"], ["7-3", "9-2", "6-5", "3-1", "6-4", "6-3", "4-2"]], "boneyard": ["2-1", "8-7", "8-5", "3-0", "9-6", "9-7", "7-7", "8-6", "4-4", "6-2", "4-0", "6-1", "9-3", "2-0", "4-3", "5-4", "9-5", "8-4", "5-3", "1-0", "6-6", "9-8", "3-2", "5-0", "9-0", "2-2", "4-1", "8-0", "7-4", "7-1", "9-4", "1-1", "6-0"], "seal": {"hash": "ec5b65d9b2f9229ba91cfed5d62ac08ddfa7a65a00c2cbb82d7f4103bb83fb88", "secret": "789c3be18848c64a55c1457c1f6103746ade0c301c0e1dda3c8d10cccc383dd7", "entropy": []}}, "secret": "89c4811ffc28931861b87cc815a63a263dd1e71572cc4af751f4e69f9af4c32e"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',6,'{"kind": "moved", "at": 1798232350.9903798, "move": "1:9-1>1"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',7,'{"kind": "moved", "at": 1798232351.0067835, "move": "2:9-2>2"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',8,'{"kind": "moved", "at": 1798232351.075213, "move": "0:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',9,'{"kind": "moved", "at": 1798232351.136737, "move": "1:5-1>1"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',10,'{"kind": "moved", "at": 1798232351.1407764, "move": "2:4-2>2"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',11,'{"kind": "moved", "at": 1798232351.1781683, "move": "0:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',12,'{"kind": "moved", "at": 1798232351.226174, "move": "1:5-2>1"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',13,'{"kind": "moved", "at": 1798232351.2345243, "move": "2:6-4>2"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',14,'{"kind": "moved", "at": 1798232351.2705946, "move": "0:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',15,'{"kind": "moved", "at": 1798232351.3150692, "move": "1:8-2>1"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',16,'{"kind": "moved", "at": 1798232351.3188624, "move": "2:6-3>2"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',17,'{"kind": "moved", "at": 1798232351.3633792, "move": "0:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',18,'{"kind": "moved", "at": 1798232351.410513, "move": "1:8-8>1"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',19,'{"kind": "moved", "at": 1798232351.4465764, "move": "1:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',20,'{"kind": "moved", "at": 1798232351.4564505, "move": "2:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',21,'{"kind": "moved", "at": 1798232351.4980643, "move": "0:8-7>1"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',22,'{"kind": "moved", "at": 1798232351.53733, "move": "1:7-6>1"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',23,'{"kind": "moved", "at": 1798232351.547409, "move": "2:7-3>2"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',24,'{"kind": "moved", "at": 1798232351.5821528, "move": "0:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',25,'{"kind": "moved", "at": 1798232351.6178951, "move": "1:9-6>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',26,'{"kind": "moved", "at": 1798232351.6241386, "move": "2:6-5>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',27,'{"kind": "moved", "at": 1798232351.6517644, "move": "0:5-5>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',28,'{"kind": "moved", "at": 1798232351.6905222, "move": "0:8-5>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',29,'{"kind": "moved", "at": 1798232351.7285142, "move": "1:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',30,'{"kind": "moved", "at": 1798232351.7775812, "move": "1:8-6>1"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',31,'{"kind": "moved", "at": 1798232351.7839828, "move": "2:9-7>2"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',32,'{"kind": "moved", "at": 1798232351.8141325, "move": "0:8-3>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',33,'{"kind": "moved", "at": 1798232351.8824384, "move": "1:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',34,'{"kind": "moved", "at": 1798232351.8953922, "move": "2:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',35,'{"kind": "moved", "at": 1798232351.9347243, "move": "0:3-3>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',36,'{"kind": "moved", "at": 1798232351.9793222, "move": "0:3-0>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',37,'{"kind": "moved", "at": 1798232352.0205698, "move": "1:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',38,'{"kind": "moved", "at": 1798232352.0254674, "move": "2:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',39,'{"kind": "moved", "at": 1798232352.0621495, "move": "0:0-0>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',40,'{"kind": "moved", "at": 1798232352.1100993, "move": "0:7-0>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',41,'{"kind": "moved", "at": 1798232352.1409938, "move": "1:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',42,'{"kind": "moved", "at": 1798232352.1621807, "move": "1:9-3>2"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',43,'{"kind": "moved", "at": 1798232352.1645024, "move": "2:3-1>2"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',44,'{"kind": "moved", "at": 1798232352.1905684, "move": "0:7-7>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',45,'{"kind": "moved", "at": 1798232352.2458925, "move": "0:7-2>0"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',46,'{"kind": "moved", "at": 1798232352.303621, "move": "1:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',47,'{"kind": "moved", "at": 1798232352.3154383, "move": "2:6-1>2"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',48,'{"kind": "moved", "at": 1798232352.361791, "move": "0:8-1>1"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',49,'{"kind": "moved", "at": 1798232352.419644, "move": "1:draw"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',50,'{"kind": "moved", "at": 1798232352.4278483, "move": "2:6-2>2", "scores": [3, 33, 0]}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',51,'{"kind": "ready", "at": 1798232352.4546463, "seat": 0, "entropy": ["from seat 0"]}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',52,'{"kind": "ready", "at": 1798232352.470898, "seat": 1, "entropy": ["from seat 1"]}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',53,'{"kind": "dealt", "at": 1798232352.4713042, "round": {"first": 2, "hands": [["6-1", "5-2", "3-2", "2-1", "8-7", "9-5", "3-3"], ["2-2", "9-2", "6-2", "6-6", "4-0", "2-0", "8-6"], ["7-2", "1-0", "9-6", "4-4", "8-5", "6-3", "8-3"]], "boneyard": ["5-3", "9-3", "5-1", "7-3", "7-0", "6-5", "5-4", "8-4", "5-0", "7-4", "4-2", "6-0", "9-8", "6-4", "8-0", "9-1", "9-4", "4-1", "5-5", "3-1", "3-0", "9-7", "8-2", "8-1", "9-9", "7-1", "4-3", "7-5", "0-0", "1-1", "9-0", "7-7", "7-6"], "seal": {"hash": "a1671b207b0d26d15a1c208f9b9071ecd778d87952c86d681d6137199c8054d0", "secret": "89c4811ffc28931861b87cc815a63a263dd1e71572cc4af751f4e69f9af4c32e", "entropy": ["from seat 0", "from seat 1"]}}, "secret": "0392b92eab0e2168be96c9217e29de0cde9c7584f10c64ee7cf084a95c2ec145"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',54,'{"kind": "moved", "at": 1798232352.4744914, "move": "2:8-5>M"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',55,'{"kind": "moved", "at": 1798232352.5244546, "move": "0:9-5>M"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',56,'{"kind": "moved", "at": 1798232352.5600238, "move": "1:9-2>M"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',57,'{"kind": "moved", "at": 1798232352.5733128, "move": "2:7-2>M"}');
INSERT INTO "events" VALUES('o2cxqnp7ip7xcfkt',58,'{"kind": "moved", "at": 1798232352.601752, "move": "0:8-7>0"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',1,'{"kind": "opened", "at": 1798232352.890887, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "wild", "options": {"set": 9, "hand": 7, "rounds": 2, "chicken_foot": "all", "markers": "manual", "free_pass": true, "objective": "go-out"}, "start": "full", "friends": false, "code": "8529829533", "locked": false, "clock": 0, "phrases_only": false, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": false}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}, {"kind": "person", "name": null, "colour": "green"}], "secret": "f9a97b4a353ef83a243efdb14b688be716a21b18bb81eef053151ac1117cae94", "request": 1051307488962552052, "digest": 475044414880331647}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',2,'{"kind": "sat", "at": 1798232352.890967, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "ff9d50b1dd3d7082919ffde7272640bf9407ed0aced2cdb291c690018ef3ce0a"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',3,'{"kind": "sat", "at": 1798232352.9158945, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "ab3a7e68d9d7f47469bf41f7b0a7ccd0792d230095982efccba9d7d08376d812", "request": 1022249191819985462, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',4,'{"kind": "sat", "at": 1798232352.9536004, "seat": 2, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "85192a60bbc583cd95c1a222369f9f75b81a87414a6e2c29c4d2176928abe0e4", "request": 680712101176585167, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',5,'{"kind": "set", "at": 1798232352.9540143, "setup": {"options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "manual", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 1, "catch_window": "next-turn", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "all", "top_double": true, "free_pass": true, "objective": "go-out", "wins": 0, "whistle": true, "wild_blank": true}}}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',6,'{"kind": "dealt", "at": 1798232352.9547043, "round": {"first": 2, "hands": [["9-1", "5-4", "4-1", "6-5", "9-4", "5-2", "4-3"], ["6-0", "8-6", "5-3", "4-0", "7-7", "9-3", "7-5"], ["9-0", "6-4", "6-1", "7-3", "7-2", "9-7", "4-4"]], "boneyard": ["9-6", "3-1", "3-3", "5-5", "3-2", "7-6", "8-1", "3-0", "8-5", "5-0", "8-3", "2-1", "2-2", "7-0", "4-2", "8-7", "8-0", "9-2", "9-8", "6-6", "0-0", "8-8", "1-0", "8-4", "9-5", "1-1", "7-1", "7-4", "8-2", "6-3", "2-0", "5-1", "6-2"], "seal": {"hash": "8e6497bd7ab5faa668a6bd88e2b3071b57f400c85cbe27fa7f1b3e85dfa2ba4a", "secret": "f9a97b4a353ef83a243efdb14b688be716a21b18bb81eef053151ac1117cae94", "entropy": []}}, "secret": "30f1d9437d6dfdd26310e9224ece6200f97655d38c977166e511961d5f202815"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',7,'{"kind": "moved", "at": 1798232353.0125284, "move": "2:9-0>M"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',8,'{"kind": "moved", "at": 1798232353.060752, "move": "0:9-1>0"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',9,'{"kind": "moved", "at": 1798232353.1077578, "move": "1:4-0>M"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',10,'{"kind": "moved", "at": 1798232353.1540449, "move": "2:4-4>M"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',11,'{"kind": "moved", "at": 1798232353.198289, "move": "2:6-4>M"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',12,'{"kind": "moved", "at": 1798232353.2506177, "move": "0:4-3>M"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',13,'{"kind": "moved", "at": 1798232353.30208, "move": "1:draw"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',14,'{"kind": "moved", "at": 1798232353.3364668, "move": "2:draw"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',15,'{"kind": "moved", "at": 1798232353.3816717, "move": "0:9-4>M"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',16,'{"kind": "stood-in", "at": 1798232353.4209187, "seat": 2, "on": true, "notice": "stood-in"}');
INSERT INTO "events" VALUES('cagjsqrs3nivlkug',17,'{"kind": "stood-in", "at": 1798232353.4473722, "seat": 2, "on": false, "notice": "back"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',1,'{"kind": "opened", "at": 1798232353.4789352, "setup": {"game": "dominoes", "rules": 1, "rulebook": "all-fives", "options": {"hand": 4, "target": 500}, "start": "full", "friends": false, "code": "9836878573", "locked": false, "clock": 0, "phrases_only": false, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": false}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "1658de22e264f98cd9843261cd64b8c51adc7b1c351d79d6659f98cb74e1f2f9", "request": 781393570686506321, "digest": 183046224487700039}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',2,'{"kind": "sat", "at": 1798232353.478995, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "2adc511d179ecab7675b4b4f59b29ad0cf8873f2fc9b992e80a0452c2215a6b8"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',3,'{"kind": "sat", "at": 1798232353.5042627, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "0f4fc2f6d100bbf8c0939b39080050c437910717322e22a669cc6456c2be5dce", "request": 93621530728157386, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',4,'{"kind": "set", "at": 1798232353.5044467, "setup": {"options": {"teams": false, "target": 500, "hand": 4, "drawing": true, "reserve": 0, "fives": true, "forced_lead": "never", "next_lead": "winner", "award": "others"}}}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',5,'{"kind": "dealt", "at": 1798232353.5048006, "round": {"first": 0, "hands": [["6-0", "4-2", "5-2", "6-3"], ["3-0", "3-1", "4-3", "2-1"]], "boneyard": ["6-5", "3-3", "1-0", "5-3", "3-2", "5-5", "6-1", "0-0", "4-1", "5-1", "4-0", "1-1", "2-2", "5-4", "2-0", "6-4", "6-2", "4-4", "5-0", "6-6"], "seal": {"hash": "fd38b952a1e70ddfac55f94da49200b67f9879d35fc81344fe1b7fb35301fe1c", "secret": "1658de22e264f98cd9843261cd64b8c51adc7b1c351d79d6659f98cb74e1f2f9", "entropy": []}}, "secret": "4d4c282bce19a397d9be0c945b7412a7052c9bdd408bf9b0c3518474dd90680c"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',6,'{"kind": "moved", "at": 1798232353.5634606, "move": "0:5-2"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',7,'{"kind": "moved", "at": 1798232353.5994577, "move": "1:2-1>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',8,'{"kind": "moved", "at": 1798232353.6305246, "move": "0:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',9,'{"kind": "moved", "at": 1798232353.6779113, "move": "0:6-5>L"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',10,'{"kind": "moved", "at": 1798232353.7140524, "move": "1:3-1>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',11,'{"kind": "moved", "at": 1798232353.7552824, "move": "0:6-3>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',12,'{"kind": "moved", "at": 1798232353.7872274, "move": "1:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',13,'{"kind": "moved", "at": 1798232353.8399017, "move": "1:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',14,'{"kind": "moved", "at": 1798232353.8910224, "move": "1:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',15,'{"kind": "moved", "at": 1798232353.936285, "move": "1:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',16,'{"kind": "moved", "at": 1798232353.9879537, "move": "1:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',17,'{"kind": "moved", "at": 1798232354.0342712, "move": "1:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',18,'{"kind": "moved", "at": 1798232354.0804267, "move": "1:6-1>L"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',19,'{"kind": "moved", "at": 1798232354.0985768, "move": "0:6-0>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',20,'{"kind": "moved", "at": 1798232354.11415, "move": "1:3-0>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',21,'{"kind": "moved", "at": 1798232354.132092, "move": "0:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',22,'{"kind": "moved", "at": 1798232354.151731, "move": "0:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',23,'{"kind": "moved", "at": 1798232354.1815195, "move": "0:4-1>L"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',24,'{"kind": "moved", "at": 1798232354.2146287, "move": "1:3-3>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',25,'{"kind": "moved", "at": 1798232354.2386127, "move": "0:4-2>L"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',26,'{"kind": "moved", "at": 1798232354.271432, "move": "1:5-3>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',27,'{"kind": "moved", "at": 1798232354.3052094, "move": "0:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',28,'{"kind": "moved", "at": 1798232354.3590326, "move": "0:5-1>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',29,'{"kind": "moved", "at": 1798232354.4237053, "move": "1:3-2>D"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',30,'{"kind": "moved", "at": 1798232354.4789135, "move": "0:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',31,'{"kind": "moved", "at": 1798232354.5174642, "move": "0:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',32,'{"kind": "moved", "at": 1798232354.5487828, "move": "0:1-1>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',33,'{"kind": "moved", "at": 1798232354.5923917, "move": "1:4-3>U"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',34,'{"kind": "moved", "at": 1798232354.6425846, "move": "0:4-0>U"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',35,'{"kind": "moved", "at": 1798232354.6690383, "move": "1:1-0>U"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',36,'{"kind": "moved", "at": 1798232354.6972437, "move": "0:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',37,'{"kind": "moved", "at": 1798232354.7506015, "move": "0:2-2>D"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',38,'{"kind": "moved", "at": 1798232354.7989488, "move": "1:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',39,'{"kind": "moved", "at": 1798232354.8300624, "move": "1:draw"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',40,'{"kind": "moved", "at": 1798232354.8803928, "move": "1:2-0>D"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',41,'{"kind": "moved", "at": 1798232354.9205012, "move": "0:0-0>D", "scores": [25, 30]}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',42,'{"kind": "ready", "at": 1798232354.9647753, "seat": 0, "entropy": ["from seat 0"]}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',43,'{"kind": "ready", "at": 1798232354.9942768, "seat": 1, "entropy": ["from seat 1"]}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',44,'{"kind": "dealt", "at": 1798232354.995155, "round": {"first": 0, "hands": [["6-4", "4-4", "4-0", "6-2"], ["1-1", "5-0", "3-2", "4-2"]], "boneyard": ["0-0", "5-4", "2-2", "5-5", "6-5", "6-6", "5-3", "2-1", "1-0", "6-1", "6-0", "3-1", "3-0", "3-3", "5-1", "6-3", "5-2", "4-1", "4-3", "2-0"], "seal": {"hash": "4b45b72dadc2daa8f603c7458550d58e39955097a9e23db9881743edc4cc38b5", "secret": "4d4c282bce19a397d9be0c945b7412a7052c9bdd408bf9b0c3518474dd90680c", "entropy": ["from seat 0", "from seat 1"]}}, "secret": "996e5a643887572d878b2bc8b79d82040091117d503384329f8a586d3cafdd39"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',45,'{"kind": "moved", "at": 1798232355.0444288, "move": "0:6-4"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',46,'{"kind": "moved", "at": 1798232355.088965, "move": "1:4-2>R"}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',47,'{"kind": "coloured", "at": 1798232355.116155, "colours": ["green", "blue"]}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',48,'{"kind": "set", "at": 1798232355.1162496, "setup": {"hints": true}}');
INSERT INTO "events" VALUES('52f7jzuklyxu2tsl',49,'{"kind": "set", "at": 1798232355.116999, "setup": {"last_round": true}}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',1,'{"kind": "opened", "at": 1798232355.140314, "setup": {"game": "conquian", "rules": 1, "rulebook": "standard", "options": {}, "start": "full", "friends": false, "code": "0656819402", "locked": false, "clock": 0, "phrases_only": false, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": false}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "114ff38d7a8e9c03e50136613b560fc898db45fdf7f181ff61a8248fa7fa5a99", "request": 685432408478634576, "digest": 407218121933621035}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',2,'{"kind": "sat", "at": 1798232355.140374, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "752b484ff1beb89128a603e9869878bbbd0c02948864e410928d8945dde48e79"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',3,'{"kind": "sat", "at": 1798232355.1782613, "seat": 1, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "19c58057638196d8b3127055cf13b8c65b3f90356a3f31dd6d3f02033d6c16d7", "request": 125470182423151499, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',4,'{"kind": "set", "at": 1798232355.1784015, "setup": {"options": {"target": 3, "hand": 9, "give": true, "forcing": true, "tablas": "double"}}}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',5,'{"kind": "dealt", "at": 1798232355.1787338, "round": {"first": 0, "hands": [["2c", "12b", "5e", "3c", "7o", "6o", "10c", "11e", "6b"], ["4e", "3o", "12c", "11c", "1b", "1o", "11b", "1e", "11o"]], "stock": ["3e", "6e", "5b", "10b", "2b", "12e", "12o", "4b", "4o", "2e", "5o", "10e", "4c", "5c", "10o", "1c", "2o", "7b", "3b", "6c", "7c", "7e"], "seal": {"hash": "73ccf8c62fc9e0d9429e07119e0e9178d97f6a9e1632c7cf957119234d45501f", "secret": "114ff38d7a8e9c03e50136613b560fc898db45fdf7f181ff61a8248fa7fa5a99", "entropy": []}}, "secret": "704f9358d3237de0b6d1f881a2296f743df9f89852eef419fcba8ad7e6eda247"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',6,'{"kind": "moved", "at": 1798232355.2372098, "move": "0:give:10c"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',7,'{"kind": "moved", "at": 1798232355.280076, "move": "1:give:12c"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',8,'{"kind": "moved", "at": 1798232355.3204737, "move": "0:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',9,'{"kind": "moved", "at": 1798232355.3542295, "move": "1:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',10,'{"kind": "moved", "at": 1798232355.387979, "move": "1:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',11,'{"kind": "moved", "at": 1798232355.4085653, "move": "0:take:6o,6e,6b"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',12,'{"kind": "moved", "at": 1798232355.4394696, "move": "0:discard:11e"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',13,'{"kind": "moved", "at": 1798232355.4859574, "move": "1:take:11c,11e,11b"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',14,'{"kind": "moved", "at": 1798232355.5138652, "move": "1:discard:4e", "request": 271640270284523149, "digest": 12078885642253897}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',15,'{"kind": "hosted", "at": 1798232355.528162, "seat": 1, "notice": "hosted"}');
INSERT INTO "events" VALUES('vmrc2xrnwird7js5',1,'{"kind": "opened", "at": 1798232355.5535336, "setup": {"game": "dominoes", "rules": 1, "rulebook": "block", "options": {}, "start": "full", "friends": false, "code": "6198650191", "locked": false, "clock": 0, "phrases_only": true, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": true}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "4db236d311613023fd526c649c0a6fe0abf785e96104507a626e348007751348", "request": 691670188053103475, "digest": 1047727025690457702}');
INSERT INTO "events" VALUES('vmrc2xrnwird7js5',2,'{"kind": "sat", "at": 1798232355.5536184, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "8c20c57996602bb6cdedccbddf2cbd4111682a8d30548d6a3e9171f045c2610b"}');
INSERT INTO "events" VALUES('vmrc2xrnwird7js5',3,'{"kind": "sat", "at": 1798232355.5753272, "seat": 1, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "d2ac563977664ddd83b9bee0a2607b7e4ba44d691cbe3c863b4efeb8f81e644f", "request": 660269090339349406, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('vmrc2xrnwird7js5',4,'{"kind": "set", "at": 1798232355.5755048, "setup": {"options": {"teams": false, "target": 100, "hand": 7, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference"}}}');
INSERT INTO "events" VALUES('vmrc2xrnwird7js5',5,'{"kind": "dealt", "at": 1798232355.575877, "round": {"first": 1, "hands": [["4-3", "6-6", "6-0", "5-5", "4-0", "1-1", "2-1"], ["2-0", "5-2", "6-1", "5-3", "5-4", "4-4", "3-0"]], "boneyard": ["0-0", "6-4", "6-2", "2-2", "4-2", "3-1", "6-3", "6-5", "5-1", "4-1", "3-2", "3-3", "1-0", "5-0"], "seal": {"hash": "ddfda9d1a39ad7bde8a3ec9653a3f3b737db6c4df2619674f3b31aa5abee83af", "secret": "4db236d311613023fd526c649c0a6fe0abf785e96104507a626e348007751348", "entropy": []}}, "secret": "08ee8fe424c5291218b1ea3b14478a4b8e2c53d0bfe06857444b4e094a48558f"}');
INSERT INTO "events" VALUES('vmrc2xrnwird7js5',6,'{"kind": "moved", "at": 1798232355.6002388, "move": "0:6-6"}');
INSERT INTO "events" VALUES('vmrc2xrnwird7js5',7,'{"kind": "moved", "at": 1798232355.6319606, "move": "1:6-1>L"}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',1,'{"kind": "opened", "at": 1798232355.75406, "setup": {"game": "loteria", "rules": 1, "rulebook": "standard", "options": {"without": [2, 14], "rounds": 2}, "start": "host", "friends": true, "code": "8144262314", "locked": false, "clock": 0, "phrases_only": false, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": false}, "chairs": [{"kind": "person", "name": null, "colour": "red"}], "secret": "e7ca901d8eef1e85153d9ccc80fb67a63155ca7a4b96e6648753d1fa89ddc7ed", "request": 859071522811160059, "digest": 949039457441741195}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',2,'{"kind": "sat", "at": 1798232355.7541528, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "c9510165c2c822953fb8aab68aa68b00585d9a29a31521a3dd7069eb98f4b2c6"}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',3,'{"kind": "added", "at": 1798232355.7732067, "chair": {"kind": "person", "name": null, "colour": "blue"}, "request": 773610454660667915, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',4,'{"kind": "sat", "at": 1798232355.7732341, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "ee2b63938130dc0d3430091f63bfdb027827a3a286eb843e149e4bc722f059ee"}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',5,'{"kind": "ready", "at": 1798232355.787245, "seat": 0, "entropy": []}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',6,'{"kind": "set", "at": 1798232355.787321, "setup": {"options": {"rounds": 2, "pattern": "any", "boards": 1, "without": [2, 14]}}}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',7,'{"kind": "dealt", "at": 1798232355.7881188, "round": {"boards": [[[25, 43, 9, 24, 22, 4, 16, 44, 11, 7, 42, 33, 21, 47, 40, 39]], [[39, 52, 45, 8, 18, 49, 26, 30, 20, 5, 38, 36, 41, 19, 23, 43]]], "deck": [45, 37, 8, 6, 16, 15, 53, 44, 4, 33, 12, 54, 24, 1, 46, 38, 52, 17, 28, 43, 29, 22, 30, 9, 26, 10, 50, 20, 41, 49, 19, 27, 18, 21, 31, 7, 5, 40, 36, 35, 3, 11, 34, 51, 39, 42, 32, 47, 13, 23, 48, 25], "seal": {"hash": "9fb1a3a0eed7408204dee2002849ef85fccf16a924b84c7887091822df83ae94", "secret": "e7ca901d8eef1e85153d9ccc80fb67a63155ca7a4b96e6648753d1fa89ddc7ed", "entropy": []}}, "secret": "40d0093a271b4c161a2aef4a9a48eabc37d1959aee89bfc2c80d5173a5d9b9e6"}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',8,'{"kind": "set", "at": 1798232355.8108544, "setup": {"call_every": 8, "paused": true, "round_options": {"boards": 2}}}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',9,'{"kind": "added", "at": 1798232355.8342385, "chair": {"kind": "person", "name": null, "colour": "green"}, "shares": [{"boards": [[24, 50, 10, 51, 13, 29, 21, 4, 25, 9, 11, 49, 39, 45, 34, 27]]}], "request": 347136225152664105, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',10,'{"kind": "sat", "at": 1798232355.834274, "seat": 2, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "f660de63296a3ef94449adefb9f28e05af61432c7b3a49067c46c22e97b7f1bf", "notice": "sat"}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',11,'{"kind": "moved", "at": 1798232355.98147, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',12,'{"kind": "moved", "at": 1798232356.0175948, "move": "1:mark:45", "by": 1}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',13,'{"kind": "moved", "at": 1798232356.1495407, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',14,'{"kind": "moved", "at": 1798232356.28666, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',15,'{"kind": "moved", "at": 1798232356.3096619, "move": "1:mark:8", "by": 1}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',16,'{"kind": "moved", "at": 1798232356.425607, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',17,'{"kind": "moved", "at": 1798232356.537917, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',18,'{"kind": "moved", "at": 1798232356.6652567, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',19,'{"kind": "moved", "at": 1798232356.8044548, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',20,'{"kind": "moved", "at": 1798232356.9347217, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',21,'{"kind": "moved", "at": 1798232357.0631692, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',22,'{"kind": "moved", "at": 1798232357.2086754, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('37etixaaiukxfu5h',23,'{"kind": "moved", "at": 1798232357.2518353, "move": "0:paper:4630-0Y8C-RV:3", "by": 0, "hold": 8}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',1,'{"kind": "opened", "at": 1798232357.2819831, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 2}, "start": "host", "friends": true, "code": "9041008417", "locked": false, "clock": 0, "phrases_only": false, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": false}, "chairs": [{"kind": "person", "name": null, "colour": "red"}], "secret": "1071939c1510c4df82446e9ac8af709de863e6d9cff9b52229950bc08dbe4864", "request": 265629478335137434, "digest": 182084605944547389}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',2,'{"kind": "sat", "at": 1798232357.2820444, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "9f2d743351bb956a2991b3ccf6394fc1b669ceaa4378a3cf66e74bb0b340b49a"}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',3,'{"kind": "added", "at": 1798232357.298172, "chair": {"kind": "person", "name": null, "colour": "blue"}, "request": 686450246852798334, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',4,'{"kind": "sat", "at": 1798232357.2981985, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "8cf982b7a7d52091a3d126d06fdbb081af383361d9e218fe7d9487662ae0f579"}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',5,'{"kind": "added", "at": 1798232357.3248188, "chair": {"kind": "master", "name": "Pi\u00f1a", "colour": "green"}}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',6,'{"kind": "added", "at": 1798232357.3476088, "chair": {"kind": "easy", "name": "Churro", "colour": "yellow"}}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',7,'{"kind": "arranged", "at": 1798232357.3700826, "order": [0, 1, 3]}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',8,'{"kind": "arranged", "at": 1798232357.3915765, "order": [0, 2, 1]}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',9,'{"kind": "set", "at": 1798232357.4345922, "setup": {"clock": 3600, "rulebook": "club"}}');
INSERT INTO "events" VALUES('3jcqizzb3kqwyans',10,'{"kind": "linked", "at": 1798232357.4437494, "seat": 2, "link": "5fa5717ad4b3ff6fb653cf3d5e5f40926b02af7d8fa59ac936eb602a09f3bcfb", "notice": "linked"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',1,'{"kind": "opened", "at": 1798232357.4584913, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 4, "rounds": 2}, "start": "full", "friends": false, "code": "1574398680", "locked": false, "clock": 0, "phrases_only": true, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": true}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}, {"kind": "easy", "name": "Menta", "colour": "green"}], "secret": "cfd2d62da5522d54331494aeef0c6860bec37f92b34d907ae46cd551b1ef0496", "request": 31782652472055791, "digest": 5956810496488830}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',2,'{"kind": "sat", "at": 1798232357.4586124, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "573857a596e0b3ca33aea4a24f5caed4fb582b61e4046d30e6de13a34c0dc119"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',3,'{"kind": "sat", "at": 1798232357.4749672, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "dbd2c5239cdfa831b52f1f07fcef9e15bdb2c9394ab94e062e5cf8000f287a9d", "request": 855168636384657861, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',4,'{"kind": "set", "at": 1798232357.4751978, "setup": {"options": {"set": 9, "hand": 4, "engine": "set-aside", "first_engine": 9, "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}}}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',5,'{"kind": "dealt", "at": 1798232357.4760976, "round": {"first": 2, "hands": [["2-1", "5-0", "7-1", "6-3"], ["1-1", "8-1", "9-4", "3-2"], ["3-1", "1-0", "4-1", "8-7"]], "boneyard": ["7-6", "3-3", "5-1", "6-4", "4-0", "9-6", "9-8", "0-0", "7-7", "7-3", "7-5", "9-2", "6-2", "9-7", "4-4", "2-0", "9-0", "5-3", "6-6", "8-5", "8-8", "8-3", "6-0", "9-5", "7-0", "5-4", "8-0", "6-1", "5-5", "7-2", "9-1", "9-3", "6-5", "3-0", "8-6", "8-2", "8-4", "2-2", "4-3", "5-2", "7-4", "4-2"], "seal": {"hash": "42bf22810e764258e555ccd88a08c2f9c49cc8b951da8e1444e19b7566abd310", "secret": "cfd2d62da5522d54331494aeef0c6860bec37f92b34d907ae46cd551b1ef0496", "entropy": []}}, "secret": "1a5a179a47576d78572005067b439f865d4ea85688f3e0dc6c89633714d2bc78"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',6,'{"kind": "moved", "at": 1798232357.4877167, "move": "2:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',7,'{"kind": "moved", "at": 1798232357.526336, "move": "0:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',8,'{"kind": "moved", "at": 1798232357.5792248, "move": "1:9-4>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',9,'{"kind": "moved", "at": 1798232357.5937593, "move": "2:4-1>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',10,'{"kind": "moved", "at": 1798232357.6383498, "move": "0:7-1>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',11,'{"kind": "moved", "at": 1798232357.690332, "move": "1:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',12,'{"kind": "moved", "at": 1798232357.6962683, "move": "2:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',13,'{"kind": "moved", "at": 1798232357.7564042, "move": "0:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',14,'{"kind": "moved", "at": 1798232357.8151772, "move": "1:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',15,'{"kind": "moved", "at": 1798232357.86248, "move": "1:9-6>1"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',16,'{"kind": "moved", "at": 1798232357.8676205, "move": "2:7-6>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',17,'{"kind": "moved", "at": 1798232357.9282384, "move": "0:6-3>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',18,'{"kind": "moved", "at": 1798232357.9991379, "move": "1:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',19,'{"kind": "moved", "at": 1798232358.0485075, "move": "1:9-8>2"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',20,'{"kind": "moved", "at": 1798232358.0586493, "move": "2:8-7>2"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',21,'{"kind": "moved", "at": 1798232358.1121356, "move": "0:3-3>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',22,'{"kind": "moved", "at": 1798232358.1488423, "move": "0:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',23,'{"kind": "moved", "at": 1798232358.1924014, "move": "1:3-2>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',24,'{"kind": "moved", "at": 1798232358.2036362, "move": "2:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',25,'{"kind": "moved", "at": 1798232358.2153099, "move": "2:7-7>2"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',26,'{"kind": "moved", "at": 1798232358.224909, "move": "2:pass"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',27,'{"kind": "moved", "at": 1798232358.2923217, "move": "0:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',28,'{"kind": "moved", "at": 1798232358.3464239, "move": "0:7-3>2"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',29,'{"kind": "moved", "at": 1798232358.4035482, "move": "1:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',30,'{"kind": "moved", "at": 1798232358.4161243, "move": "2:3-1>2"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',31,'{"kind": "moved", "at": 1798232358.4630418, "move": "0:2-1>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',32,'{"kind": "moved", "at": 1798232358.4968514, "move": "1:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',33,'{"kind": "moved", "at": 1798232358.5549917, "move": "1:9-2>M"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',34,'{"kind": "moved", "at": 1798232358.56546, "move": "2:6-4>1"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',35,'{"kind": "moved", "at": 1798232358.6149933, "move": "0:4-0>1"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',36,'{"kind": "moved", "at": 1798232358.6575384, "move": "1:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',37,'{"kind": "moved", "at": 1798232358.7042167, "move": "1:6-2>M"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',38,'{"kind": "moved", "at": 1798232358.7143598, "move": "2:1-0>1", "scores": [5, 29, 0]}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',39,'{"kind": "ready", "at": 1798232358.7641509, "seat": 0, "entropy": ["from seat 0"]}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',40,'{"kind": "ready", "at": 1798232358.787692, "seat": 1, "entropy": ["from seat 1"]}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',41,'{"kind": "dealt", "at": 1798232358.7882524, "round": {"first": 0, "hands": [["8-5", "8-1", "4-4", "2-0"], ["8-6", "5-5", "1-1", "5-2"], ["7-1", "7-5", "3-3", "5-4"]], "boneyard": ["8-7", "2-2", "9-4", "3-1", "8-0", "6-3", "7-0", "7-4", "4-1", "6-0", "5-3", "3-2", "6-5", "9-7", "0-0", "9-2", "6-2", "5-0", "9-1", "8-3", "9-8", "6-4", "7-2", "8-2", "4-0", "6-6", "9-3", "4-2", "7-7", "9-0", "9-6", "4-3", "7-3", "5-1", "1-0", "8-4", "6-1", "7-6", "2-1", "3-0", "9-9", "9-5"], "seal": {"hash": "ba4ff23fa3f231e6ed9f0e0bdf04d566cd434ed0c5aa9815c73ece014e76b706", "secret": "1a5a179a47576d78572005067b439f865d4ea85688f3e0dc6c89633714d2bc78", "entropy": ["from seat 0", "from seat 1"]}}, "secret": "99b91d49200669f43c1aebc0201277ef33f36ac54ff2179b325f34ae2038f419"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',42,'{"kind": "moved", "at": 1798232358.8303158, "move": "0:8-5>M"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',43,'{"kind": "moved", "at": 1798232358.8676152, "move": "1:5-5>M"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',44,'{"kind": "moved", "at": 1798232358.916738, "move": "1:5-2>M"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',45,'{"kind": "moved", "at": 1798232358.9263656, "move": "2:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',46,'{"kind": "moved", "at": 1798232358.934095, "move": "2:8-7>2"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',47,'{"kind": "moved", "at": 1798232358.9968107, "move": "0:2-0>M"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',48,'{"kind": "moved", "at": 1798232359.0434127, "move": "1:8-6>1"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',49,'{"kind": "moved", "at": 1798232359.0546181, "move": "2:7-5>2"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',50,'{"kind": "moved", "at": 1798232359.1063414, "move": "0:8-1>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',51,'{"kind": "moved", "at": 1798232359.1883316, "move": "1:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',52,'{"kind": "moved", "at": 1798232359.1919193, "move": "2:5-4>2"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',53,'{"kind": "moved", "at": 1798232359.2218895, "move": "0:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',54,'{"kind": "moved", "at": 1798232359.266547, "move": "1:1-1>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',55,'{"kind": "moved", "at": 1798232359.2991533, "move": "1:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',56,'{"kind": "moved", "at": 1798232359.3377123, "move": "1:3-1>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',57,'{"kind": "moved", "at": 1798232359.3408422, "move": "2:3-3>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',58,'{"kind": "moved", "at": 1798232359.3532267, "move": "2:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',59,'{"kind": "moved", "at": 1798232359.4232755, "move": "0:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',60,'{"kind": "moved", "at": 1798232359.4754705, "move": "0:6-3>0"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',61,'{"kind": "moved", "at": 1798232359.5219288, "move": "1:draw"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',62,'{"kind": "moved", "at": 1798232359.5687678, "move": "1:7-0>M"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',63,'{"kind": "moved", "at": 1798232359.579181, "move": "2:7-1>M"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',64,'{"kind": "moved", "at": 1798232359.6188834, "move": "0:4-4>2"}');
INSERT INTO "events" VALUES('fuuw6npybtve3h37',65,'{"kind": "moved", "at": 1798232359.6619349, "move": "0:9-4>2", "scores": [0, 4, 8]}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',1,'{"kind": "opened", "at": 1798232360.0552182, "setup": {"game": "dominoes", "rules": 1, "rulebook": "block", "options": {"hand": 2}, "start": "full", "friends": false, "code": "6240744133", "locked": false, "clock": 0, "phrases_only": false, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": false}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "43521989242a37abac75c6685fff5c176fc0b88ea06a1f5ae5b8c5c080b90827", "request": 86016476241969002, "digest": 910098802104450827}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',2,'{"kind": "sat", "at": 1798232360.0552757, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "7837b0d402b4f5ca7361a7baeb01c28b77a1ef47afee06d53ae74ea622cf0fa3"}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',3,'{"kind": "sat", "at": 1798232360.0750523, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "873a809d322ea940643e663804e7d4a5a2850009df7c24c19639d9e89552490a", "request": 10995682648203728, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',4,'{"kind": "set", "at": 1798232360.0752184, "setup": {"options": {"teams": false, "target": 100, "hand": 2, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference"}}}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',5,'{"kind": "dealt", "at": 1798232360.0755348, "round": {"first": 1, "hands": [["6-0", "3-3"], ["5-3", "2-2"]], "boneyard": ["5-1", "3-0", "4-1", "6-1", "4-3", "3-2", "6-6", "4-0", "6-5", "5-0", "6-2", "2-0", "1-1", "2-1", "3-1", "4-4", "6-4", "4-2", "5-5", "1-0", "0-0", "5-4", "5-2", "6-3"], "seal": {"hash": "6410c846fb652355273a18568049e688cc1af090aa43a3b2d7e0ea47d3b865db", "secret": "43521989242a37abac75c6685fff5c176fc0b88ea06a1f5ae5b8c5c080b90827", "entropy": []}}, "secret": "c73ccf96da13e130a22f239492953f52f891e1d735615881ac9bb4682a1f0463"}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',6,'{"kind": "set", "at": 1798232360.0953116, "setup": {"last_round": true}}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',7,'{"kind": "moved", "at": 1798232360.1269157, "move": "0:3-3"}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',8,'{"kind": "moved", "at": 1798232360.1521127, "move": "1:5-3>L", "scores": [0, 2]}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',9,'{"kind": "ended", "at": 1798232360.1521425}');
INSERT INTO "events" VALUES('jekc5skcvalhs7kv',1,'{"kind": "opened", "at": 1798232360.1788404, "setup": {"hints": false, "deal": null, "practice_of": null, "talk_off": false, "round_options": {}, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "rated": false, "game": "dominoes", "rules": 1, "rulebook": "block", "options": {"teams": false, "target": 100, "hand": 2, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference"}, "start": "host", "friends": true, "code": "4244063363", "locked": false, "clock": 0, "phrases_only": false, "rematch": null, "pace": "instant", "face_up": false, "guided": false, "last_round": false}, "chairs": [{"kind": "person", "colour": "red", "name": "Ana", "person": 1, "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c"}, {"kind": "person", "colour": "blue", "name": "Luis", "person": 2, "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999"}], "secret": "0e4abc9fa26f89e2c4f261d8d241b98bbd70f6a1831e28a703d9cf4f8e98f3a2", "host": 1, "people": 2}');
INSERT INTO "events" VALUES('jekc5skcvalhs7kv',2,'{"kind": "keyed", "at": 1798232360.178893, "seat": 0, "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "458fecadb701deef6e04471d31f682b9361ea8ee6170cf0baed9916474ca19ca"}');
INSERT INTO "events" VALUES('xfdj7ym56rqp7rwa',10,'{"kind": "set", "at": 1798232360.180209, "setup": {"rematch": "jekc5skcvalhs7kv"}}');
INSERT INTO "events" VALUES('jekc5skcvalhs7kv',3,'{"kind": "keyed", "at": 1798232360.1972363, "seat": 1, "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "99eec882deee75ed38f031c42a9d3015883ef12843a5d39facd6e96954c1de89"}');
INSERT INTO "events" VALUES('bvnxvkv5jhibcxth',1,'{"kind": "opened", "at": 1798232360.2155738, "setup": {"game": "dominoes", "rules": 1, "rulebook": "block", "options": {}, "start": "full", "friends": false, "code": "8242982481", "locked": false, "clock": 0, "phrases_only": true, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": true}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "98e9d0e3c6f982d7372d2bf68428f893fe5809bae5999d83551eb50c3c05b977", "request": 312220516960428661, "digest": 1047727025690457702}');
INSERT INTO "events" VALUES('bvnxvkv5jhibcxth',2,'{"kind": "sat", "at": 1798232360.2156868, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "efe97c5c7d8b65b66e6c43440f446ec2ec61566946b032f9555c2f312081694e"}');
INSERT INTO "events" VALUES('bvnxvkv5jhibcxth',3,'{"kind": "sat", "at": 1798232360.2407799, "seat": 1, "name": "Memo", "entropy": [], "browser": "9e1bdfed6aef5e79444ca84f1695172088c8779d26eae5c715141ebed360c292", "token": "d2a71fc17e16cc3463a0a24b19b0992d21b2fad9f2991f347ac918e90f03dafd", "request": 715788927985389683, "digest": 322324087898985142}');
INSERT INTO "events" VALUES('bvnxvkv5jhibcxth',4,'{"kind": "set", "at": 1798232360.2409437, "setup": {"options": {"teams": false, "target": 100, "hand": 7, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference"}}}');
INSERT INTO "events" VALUES('bvnxvkv5jhibcxth',5,'{"kind": "dealt", "at": 1798232360.2412226, "round": {"first": 0, "hands": [["2-1", "6-2", "0-0", "3-1", "3-3", "4-2", "4-3"], ["5-0", "3-0", "6-5", "5-2", "4-4", "1-0", "3-2"]], "boneyard": ["4-0", "5-4", "4-1", "2-2", "2-0", "6-4", "6-6", "1-1", "5-5", "5-1", "6-3", "6-1", "6-0", "5-3"], "seal": {"hash": "a6e166d003013685bab7aa32a1b863faa43e70d0c1313a9a12797378ad4ca6f6", "secret": "98e9d0e3c6f982d7372d2bf68428f893fe5809bae5999d83551eb50c3c05b977", "entropy": []}}, "secret": "5482490ac4e3612fbb8f5ed70f27f334b441fc2d2bb6caa5defe48733fc3bc07"}');
INSERT INTO "events" VALUES('bvnxvkv5jhibcxth',6,'{"kind": "forgot", "at": 1798232360.3479586, "seat": 1}');
INSERT INTO "events" VALUES('bvnxvkv5jhibcxth',7,'{"kind": "left", "at": 1798232360.348233, "seat": 1, "becomes": "steady", "notice": "left"}');
INSERT INTO "events" VALUES('bvnxvkv5jhibcxth',8,'{"kind": "moved", "at": 1798232360.3736515, "move": "1:4-4"}');
INSERT INTO "events" VALUES('ib57id6iq2lefo6x',1,'{"kind": "opened", "at": 1798232361.5469558, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}, "start": "full", "friends": false, "code": "4810004333", "locked": false, "clock": 0, "phrases_only": true, "rematch": null, "pace": "normal", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": true}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "7e22f5b99a210860f0c762efd41f891725b396e5cdf71081e97ee83926694f84"}');
INSERT INTO "events" VALUES('ib57id6iq2lefo6x',2,'{"kind": "sat", "at": 1798232361.547087, "seat": 0, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": null}');
INSERT INTO "events" VALUES('ib57id6iq2lefo6x',3,'{"kind": "sat", "at": 1798232361.5471137, "seat": 1, "name": "Jos\u00e9", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": null}');
INSERT INTO "events" VALUES('ib57id6iq2lefo6x',4,'{"kind": "set", "at": 1798232361.5472817, "setup": {"options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}}}');
INSERT INTO "events" VALUES('ib57id6iq2lefo6x',5,'{"kind": "dealt", "at": 1798232361.5479844, "round": {"first": 1, "hands": [["8-5", "2-1", "2-0", "8-3", "7-4", "6-4", "5-3"], ["5-1", "9-5", "4-0", "9-2", "1-0", "8-1", "7-6"]], "boneyard": ["9-6", "8-4", "8-2", "1-1", "9-3", "9-8", "5-5", "7-1", "2-2", "4-3", "6-2", "7-2", "0-0", "5-4", "5-0", "9-7", "3-0", "3-1", "6-1", "9-0", "7-7", "8-0", "6-6", "6-0", "8-6", "9-1", "7-3", "8-7", "8-8", "3-3", "7-0", "6-3", "4-1", "4-2", "5-2", "9-4", "7-5", "6-5", "4-4", "3-2"], "seal": {"hash": "35cfbc75a8734bc3d77389195a0f0de501773335e05cd9c04fed12bcf2905450", "secret": "7e22f5b99a210860f0c762efd41f891725b396e5cdf71081e97ee83926694f84", "entropy": []}}, "secret": "1ee8ac929f3b3597477e7362f94cdecfff08aa0e425463008c84b2306fc7916f"}');
INSERT INTO "events" VALUES('ib57id6iq2lefo6x',6,'{"kind": "moved", "at": 1798232361.602511, "move": "1:9-2>M"}');
INSERT INTO "events" VALUES('ib57id6iq2lefo6x',7,'{"kind": "moved", "at": 1798232361.630764, "move": "0:2-1>M"}');
INSERT INTO "events" VALUES('ib57id6iq2lefo6x',8,'{"kind": "moved", "at": 1798232361.6565263, "move": "1:8-1>M"}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',1,'{"kind": "opened", "at": 1798232362.5750377, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 2}, "start": "full", "friends": false, "code": "4870546385", "locked": false, "clock": 0, "phrases_only": false, "rematch": null, "pace": "instant", "call_every": 0, "face_up": false, "guided": false, "last_round": false, "rated": false}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "steady", "name": "Papaya", "colour": "blue"}], "secret": "b028bb02a54a7b08de2c9eb258c0340770579792cf3ad73dd21101deece7aa1f", "request": 530208529734181051, "digest": 676498432226849029}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',2,'{"kind": "sat", "at": 1798232362.5750897, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "d33aa7aadb6d4ae5564689d1e90ffbdcce2f2e5f09b7a88424b48e3f8c8813ca"}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',3,'{"kind": "set", "at": 1798232362.5752535, "setup": {"options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}}}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',4,'{"kind": "dealt", "at": 1798232362.5756998, "round": {"first": 1, "hands": [["1-0", "9-5", "4-0", "5-4", "5-1", "0-0", "6-1"], ["9-3", "4-2", "6-0", "4-1", "7-3", "8-2", "8-8"]], "boneyard": ["6-6", "5-3", "6-2", "4-4", "5-5", "7-0", "8-4", "5-2", "6-4", "7-7", "9-6", "9-4", "3-3", "6-5", "6-3", "7-2", "4-3", "3-2", "8-7", "9-8", "9-0", "9-2", "2-1", "5-0", "7-1", "2-0", "7-6", "7-4", "9-1", "8-1", "2-2", "7-5", "8-6", "3-0", "3-1", "8-0", "9-7", "1-1", "8-3", "8-5"], "seal": {"hash": "04390b761b50f3b9a84e4dadde75b625c970fe5eb93d9aafdf832331f2ba616b", "secret": "b028bb02a54a7b08de2c9eb258c0340770579792cf3ad73dd21101deece7aa1f", "entropy": []}}, "secret": "e332aab87e1d0cdad2c5cf081c9bddccf4a0c303314a8830108046b26e11ba4e"}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',5,'{"kind": "moved", "at": 1798232362.5900893, "move": "1:9-3>1"}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',6,'{"kind": "moved", "at": 1798232362.6204233, "move": "0:9-5>0"}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',7,'{"kind": "moved", "at": 1798232362.6248446, "move": "1:7-3>1"}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',8,'{"kind": "took-back", "at": 1798232362.6526995, "moves": 1}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',9,'{"kind": "set", "at": 1798232362.6776378, "setup": {"pace": "slow"}}');
INSERT INTO "events" VALUES('iiuf7slytrwmdrlb',10,'{"kind": "moved", "at": 1798232362.7221348, "move": "0:9-5>0"}');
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
INSERT INTO "finishes" VALUES('479b05e42ef93c09dc9fd8449e489248',0,'9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','Ana',NULL,0,1,5,1,0,'{"skill": 1629.1686888874212, "doubt": 212.46229136271685, "matches": 1}');
INSERT INTO "finishes" VALUES('479b05e42ef93c09dc9fd8449e489248',1,'ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','Luis',NULL,1,3,33,0,0,'{"skill": 1299.5121540648424, "doubt": 202.65406913692635, "matches": 1}');
INSERT INTO "finishes" VALUES('479b05e42ef93c09dc9fd8449e489248',2,NULL,'Menta','easy',2,2,8,0,0,'null');
INSERT INTO "finishes" VALUES('c5cddc8e32a6114dc674e85aa1ec185a',0,'9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','Ana',NULL,0,2,0,0,0,'null');
INSERT INTO "finishes" VALUES('c5cddc8e32a6114dc674e85aa1ec185a',1,'ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','Luis',NULL,1,1,2,1,0,'null');
CREATE TABLE holders (
	paper_id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	PRIMARY KEY (paper_id, "key"), 
	FOREIGN KEY(paper_id) REFERENCES papers (id) ON DELETE CASCADE
);
INSERT INTO "holders" VALUES('p7dgdc4vee2szydq','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('p7dgdc4vee2szydq','a18881a346d637eb23136a0726ec84f5e41f924727a225c8613f58e0d19d7095');
INSERT INTO "holders" VALUES('p7dgdc4vee2szydq','b973a9feb93135fe92fcfcef1618391cfeb01685bee36681c4eade292dd73b59');
INSERT INTO "holders" VALUES('bym7or5dvxyx6yic','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('bym7or5dvxyx6yic','a8be401a60ee2011b5abbb1d4a778e66c11cb63542224fd1e4bbb44dab030de5');
INSERT INTO "holders" VALUES('gwxao6w2vu7chqnq','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('gwxao6w2vu7chqnq','2e1b43201470f0db3d72d41ec4192b07642cee365e4ca029328a56c4002e296e');
INSERT INTO "holders" VALUES('hzmr6mubhauwoei6','f4e452d40fa03395466de93706d3df3919ef19c0616eb7b41363a39e8ba371ca');
INSERT INTO "holders" VALUES('hzmr6mubhauwoei6','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999');
INSERT INTO "holders" VALUES('hzmr6mubhauwoei6','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c');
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
INSERT INTO "matches" VALUES('479b05e42ef93c09dc9fd8449e489248',1.79823235966193485258e+09,'mexican-train','standard','{"set": 9, "hand": 4, "engine": "set-aside", "first_engine": 9, "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}',2,1,0);
INSERT INTO "matches" VALUES('c5cddc8e32a6114dc674e85aa1ec185a',1.7982323601521127224e+09,'dominoes','block','{"teams": false, "target": 100, "hand": 2, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference"}',1,0,0);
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
INSERT INTO "papers" VALUES('p7dgdc4vee2szydq','pad',NULL,11,1.79823236079823708531e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"set": 12, "hand": 15, "engine": "set-aside", "first_engine": 12, "rounds": 5, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null}, {"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null}, {"name": "=Rosa", "start": 0, "joined": 0, "left": null}, {"name": "Bego\u00f1a", "start": 31, "joined": 1, "left": null}], "scores": [[0, 31, 12, null], [17, 0, 44, 9]], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [{"scores": []}, {"scores": [[0, null, null]]}, {"scores": [[0, 31, null]]}, {"players": [{"name": "Ana", "start": 0, "joined": 0, "left": null}, {"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null}, {"name": "=Rosa", "start": 0, "joined": 0, "left": null}], "scores": [[0, 31, 12]]}, {"scores": [[0, 31, 12, null]]}, {"scores": [[0, 31, 12, null], [7, null, null, null]]}, {"scores": [[0, 31, 12, null], [7, 0, null, null]]}, {"scores": [[0, 31, 12, null], [7, 0, 44, null]]}, {"scores": [[0, 31, 12, null], [7, 0, 44, 9]]}]}','[[332088192393736500, 370755478761575750], [249133391022650898, 360065301965769385]]');
INSERT INTO "papers" VALUES('bym7or5dvxyx6yic','club',NULL,26,1.79823236168101620669e+09,'{"title": "Los Martes", "members": [{"name": "Ana", "also": [], "active": true}, {"name": "Luis", "also": [], "active": true}, {"name": "Jos\u00e9", "also": [], "active": true}, {"name": "Chelo", "also": [], "active": true}, {"name": "Guille", "also": ["Memo"], "active": true}], "seasons": [{"title": "2026", "began": 0.0}]}','[[1046739378495621694, 360304943871816128]]');
INSERT INTO "papers" VALUES('gwxao6w2vu7chqnq','night','bym7or5dvxyx6yic',22,1.79823236156325578691e+09,'{"title": "Martes de domin\u00f3", "date": 1798232360.9293892, "game": "mexican-train", "rulebook": "standard", "options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "whistle": false, "wild_blank": false}, "size": 2, "rated": true, "people": [{"name": "Ana", "left": false}, {"name": "Luis", "left": false}, {"name": "Jos\u00e9", "left": false}, {"name": "Chelo", "left": false}], "games": [{"how": "standing", "tables": [{"number": 1, "pad": "dpyuncv6ageovcb7", "people": [0, 1], "top": false, "card": null, "screen": null}, {"number": 2, "pad": "bdawgfcjddgfh7ou", "people": [2, 3], "top": false, "card": {"totals": [40, 10], "rounds": 1}, "screen": null}], "out": [], "last_round": false}, {"how": "mix", "tables": [{"number": 1, "pad": "hzmr6mubhauwoei6", "people": [1, 2], "top": false, "card": null, "screen": {"table": "ib57id6iq2lefo6x", "browsers": ["ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c"], "opened": true, "seen": 0, "over": false}}, {"number": 2, "pad": "u5u2qxjyi5gofvnh", "people": [0, 3], "top": false, "card": null, "screen": null}], "out": [], "last_round": false}], "finished": false, "seed": 2941443404}','[[295434677040212285, 106001432256739187]]');
INSERT INTO "papers" VALUES('dpyuncv6ageovcb7','pad','gwxao6w2vu7chqnq',3,1.79823236110720229147e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null}, {"name": "Luis", "start": 0, "joined": 0, "left": null}], "scores": [[0, 23]], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [{"scores": []}, {"scores": [[0, null]]}]}','[]');
INSERT INTO "papers" VALUES('bdawgfcjddgfh7ou','pad','gwxao6w2vu7chqnq',2,1.79823236114710807796e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}, "players": [{"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null}, {"name": "Chelo", "start": 0, "joined": 0, "left": null}], "scores": [], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": []}','[]');
INSERT INTO "papers" VALUES('hzmr6mubhauwoei6','pad','gwxao6w2vu7chqnq',5,1.79823236155683255192e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}, "players": [{"name": "Luis", "start": 0, "joined": 0, "left": null}, {"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null}], "scores": [], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": []}','[]');
INSERT INTO "papers" VALUES('u5u2qxjyi5gofvnh','pad','gwxao6w2vu7chqnq',3,1.79823236132146143913e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null}, {"name": "Chelo", "start": 0, "joined": 0, "left": null}], "scores": [[15, 0]], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [{"scores": []}, {"scores": [[15, null]]}]}','[]');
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
INSERT INTO "processes" VALUES('9a5c23095a1f78ef',1.7982323589591293335e+09);
CREATE TABLE racks (
	table_id VARCHAR(32) NOT NULL, 
	person INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, person), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "racks" VALUES('o2cxqnp7ip7xcfkt',1,'{"round": 1, "plan": ["2-1", "3-2", "3-3"], "spares": ["6-1", "5-2"]}');
CREATE TABLE ratings (
	player VARCHAR(64) NOT NULL, 
	ladder VARCHAR(64) NOT NULL, 
	rating JSON NOT NULL, 
	PRIMARY KEY (player, ladder)
);
INSERT INTO "ratings" VALUES('9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','mexican-train/points','{"skill": 1629.1686888874212, "doubt": 212.46229136271685, "matches": 1}');
INSERT INTO "ratings" VALUES('ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','mexican-train/points','{"skill": 1299.5121540648424, "doubt": 202.65406913692635, "matches": 1}');
CREATE TABLE seats (
	table_id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (table_id, "key", seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('o2cxqnp7ip7xcfkt','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('o2cxqnp7ip7xcfkt','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1);
INSERT INTO "seats" VALUES('cagjsqrs3nivlkug','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('cagjsqrs3nivlkug','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1);
INSERT INTO "seats" VALUES('cagjsqrs3nivlkug','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',2);
INSERT INTO "seats" VALUES('52f7jzuklyxu2tsl','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('52f7jzuklyxu2tsl','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1);
INSERT INTO "seats" VALUES('pkdkaxghg5z3ebnd','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('pkdkaxghg5z3ebnd','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',1);
INSERT INTO "seats" VALUES('vmrc2xrnwird7js5','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('vmrc2xrnwird7js5','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',1);
INSERT INTO "seats" VALUES('37etixaaiukxfu5h','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('37etixaaiukxfu5h','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1);
INSERT INTO "seats" VALUES('37etixaaiukxfu5h','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',2);
INSERT INTO "seats" VALUES('3jcqizzb3kqwyans','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('3jcqizzb3kqwyans','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',2);
INSERT INTO "seats" VALUES('fuuw6npybtve3h37','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('fuuw6npybtve3h37','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1);
INSERT INTO "seats" VALUES('xfdj7ym56rqp7rwa','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('xfdj7ym56rqp7rwa','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1);
INSERT INTO "seats" VALUES('jekc5skcvalhs7kv','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('jekc5skcvalhs7kv','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1);
INSERT INTO "seats" VALUES('bvnxvkv5jhibcxth','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
INSERT INTO "seats" VALUES('ib57id6iq2lefo6x','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',0);
INSERT INTO "seats" VALUES('ib57id6iq2lefo6x','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',1);
INSERT INTO "seats" VALUES('iiuf7slytrwmdrlb','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	summary JSON NOT NULL, code VARCHAR(16), 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('o2cxqnp7ip7xcfkt',58,1.79823235260175204276e+09,NULL,'{"game": "mexican-train", "rulebook": "standard", "guided": false, "rated": false, "names": ["Ana", "Luis", "Canela"], "round": 2, "rounds": 2, "finished": 1, "totals": [3, 33, 0], "waiting": [1], "over": false, "winners": [], "practice": false}','6786722351');
INSERT INTO "tables" VALUES('cagjsqrs3nivlkug',17,1.79823235344737219817e+09,NULL,'{"game": "mexican-train", "rulebook": "wild", "guided": false, "rated": false, "names": ["Ana", "Luis", "Rosa Mar\u00eda"], "round": 1, "rounds": 2, "finished": 0, "totals": [0, 0, 0], "waiting": [1], "over": false, "winners": [], "practice": false}','8529829533');
INSERT INTO "tables" VALUES('52f7jzuklyxu2tsl',49,1.79823235511699891083e+09,NULL,'{"game": "dominoes", "rulebook": "all-fives", "guided": false, "rated": false, "names": ["Ana", "Luis"], "round": 2, "rounds": null, "finished": 1, "totals": [35, 30], "waiting": [0], "over": false, "winners": [], "practice": false}','9836878573');
INSERT INTO "tables" VALUES('pkdkaxghg5z3ebnd',15,1.7982323555281620026e+09,NULL,'{"game": "conquian", "rulebook": "standard", "guided": false, "rated": false, "names": ["Ana", "Rosa Mar\u00eda"], "round": 1, "rounds": null, "finished": 0, "totals": [0, 0], "waiting": [0], "over": false, "winners": [], "practice": false}','0656819402');
INSERT INTO "tables" VALUES('vmrc2xrnwird7js5',7,1.79823235563196063037e+09,1.79883715563196063045e+09,'{"game": "dominoes", "rulebook": "block", "guided": false, "rated": true, "names": ["Ana", "Rosa Mar\u00eda"], "round": 1, "rounds": null, "finished": 0, "totals": [0, 0], "waiting": [0], "over": false, "winners": [], "practice": false}','6198650191');
INSERT INTO "tables" VALUES('37etixaaiukxfu5h',23,1.7982323572518353462e+09,NULL,'{"game": "loteria", "rulebook": "standard", "guided": false, "rated": false, "names": ["Ana", "Luis", "Rosa Mar\u00eda"], "round": 1, "rounds": 2, "finished": 0, "totals": [0, 0, 0], "waiting": [0], "over": false, "winners": [], "practice": false}','8144262314');
INSERT INTO "tables" VALUES('3jcqizzb3kqwyans',10,1.79823235744374942783e+09,NULL,'{"game": "mexican-train", "rulebook": "club", "guided": false, "rated": false, "names": ["Ana", "Churro", "Luis"], "round": 0, "rounds": 2, "finished": 0, "totals": [0, 0, 0], "waiting": [], "over": false, "winners": [], "practice": false}','9041008417');
INSERT INTO "tables" VALUES('fuuw6npybtve3h37',65,1.79823235966193485258e+09,NULL,'{"game": "mexican-train", "rulebook": "standard", "guided": false, "rated": true, "names": ["Ana", "Luis", "Menta"], "round": 2, "rounds": 2, "finished": 2, "totals": [5, 33, 8], "waiting": [], "over": true, "winners": [0], "practice": false}','1574398680');
INSERT INTO "tables" VALUES('xfdj7ym56rqp7rwa',10,1.79823236018020892138e+09,NULL,'{"game": "dominoes", "rulebook": "block", "guided": false, "rated": false, "names": ["Ana", "Luis"], "round": 1, "rounds": null, "finished": 1, "totals": [0, 2], "waiting": [], "over": true, "winners": [1], "practice": false}','6240744133');
INSERT INTO "tables" VALUES('jekc5skcvalhs7kv',3,1.7982323601972362995e+09,NULL,'{"game": "dominoes", "rulebook": "block", "guided": false, "rated": false, "names": ["Ana", "Luis"], "round": 0, "rounds": null, "finished": 0, "totals": [0, 0], "waiting": [], "over": false, "winners": [], "practice": false}','4244063363');
INSERT INTO "tables" VALUES('bvnxvkv5jhibcxth',8,1.79823236037365150451e+09,1.79883716037365150447e+09,'{"game": "dominoes", "rulebook": "block", "guided": false, "rated": true, "names": ["Ana", "Memo"], "round": 1, "rounds": null, "finished": 0, "totals": [0, 0], "waiting": [0], "over": false, "winners": [], "practice": false}','8242982481');
INSERT INTO "tables" VALUES('ib57id6iq2lefo6x',8,1.79823236165652632708e+09,1.79883716165652632716e+09,'{"game": "mexican-train", "rulebook": "standard", "guided": false, "rated": true, "names": ["Luis", "Jos\u00e9"], "round": 1, "rounds": 1, "finished": 0, "totals": [0, 0], "waiting": [0], "over": false, "winners": [], "practice": false}','4810004333');
INSERT INTO "tables" VALUES('iiuf7slytrwmdrlb',10,1.79823236272213482856e+09,1.79823236532213473317e+09,'{"game": "mexican-train", "rulebook": "standard", "guided": false, "rated": false, "names": ["Ana", "Papaya"], "round": 1, "rounds": 2, "finished": 0, "totals": [0, 0], "waiting": [1], "over": false, "winners": [], "practice": true}','4870546385');
CREATE TABLE talk (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "talk" VALUES('o2cxqnp7ip7xcfkt',1,'{"at": 1798232352.8479111, "person": 1, "name": "Ana", "phrase": null, "text": "\u00bfQui\u00e9n trae el caf\u00e9? \u2615", "to": {"person": 2, "name": "Luis"}, "number": 1}');
INSERT INTO "talk" VALUES('o2cxqnp7ip7xcfkt',2,'{"at": 1798232352.8736198, "person": 2, "name": "Luis", "phrase": "hello", "text": null, "to": null, "number": 2}');
CREATE TABLE visitors (
	"key" VARCHAR(64) NOT NULL, 
	settings JSON NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "visitors" VALUES('9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','{"theme": "dark", "size": "large", "sound": false, "name": "Ana", "choices": {"dominoes": {"rulebook": "parejas", "options": {"target": 200}, "opponents": 3, "strength": "master", "companions": [], "face_up": false, "partners": false, "call_every": 8, "rated": false}}}');
INSERT INTO "visitors" VALUES('ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','{"language": "es", "deck": "standard", "name": "Luis", "listed": false}');
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_seats_key ON seats ("key");
CREATE INDEX ix_tables_code ON tables (code);
CREATE INDEX ix_presence_process ON presence (process);
CREATE INDEX ix_papers_parent ON papers (parent);
CREATE INDEX ix_holders_key ON holders ("key");
CREATE INDEX ix_matches_due ON matches (due);
CREATE INDEX ix_finishes_player ON finishes (player);
COMMIT;
