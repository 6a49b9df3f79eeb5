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
INSERT INTO "daily_deals" VALUES('2026-12-31','5b56f7a8ffaa9e19a20c43321316733f97210c21ec6fdf69e98d5a5bd7fc27b7',NULL);
CREATE TABLE events (
	table_id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('hyenps27tzxrbjol',1,'{"kind": "opened", "at": 1798759630.716551, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "5380297117", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}, {"kind": "steady", "name": "Pi\u00f1a", "colour": "green"}], "secret": "be62a1d885a30e686d3ea068f159c62942ea666f12bfe9907cef9a64c0f7426e", "request": 694872673686180382, "digest": 385707601973650131}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',2,'{"kind": "sat", "at": 1798759630.7169168, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "234625a6fd3b9794305e57e9761e48d54e3d279e704fa386886daadc7d8a2f6a"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',3,'{"kind": "sat", "at": 1798759630.7472982, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "02ee1ca547c3edeae93698a4e31bdf35d48e7b635449406f698fea7e66e4c69b", "request": 977424223156385188, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',4,'{"kind": "set", "at": 1798759630.7486973, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',5,'{"kind": "dealt", "at": 1798759630.7496722, "round": {"first": 1, "hands": [["2-2", "7-7", "5-1", "4-1", "3-0", "8-4", "8-5"], ["8-1", "7-1", "1-0", "3-2", "7-5", "5-0", "9-0"], ["9-7", "6-6", "5-3", "9-2", "4-4", "2-1", "8-3"]], "boneyard": ["8-2", "4-0", "7-4", "9-5", "7-6", "6-2", "6-0", "5-2", "6-5", "2-0", "1-1", "4-3", "8-0", "9-3", "9-8", "9-4", "7-2", "8-8", "6-4", "3-1", "6-1", "6-3", "0-0", "7-0", "5-5", "8-7", "9-1", "8-6", "9-6", "7-3", "5-4", "3-3", "4-2"], "seal": {"hash": "de39cca32369a212aa1aa245e00546c85ff92c33754765f2c91a9ed1cfec7cb1", "secret": "be62a1d885a30e686d3ea068f159c62942ea666f12bfe9907cef9a64c0f7426e", "entropy": []}}, "secret": "57faf1f064f8db0dccaba1119fe0942137ef8bf0c68ab4a047e339f73d67489c"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',6,'{"kind": "moved", "at": 1798759630.7954257, "move": "1:9-0>1"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',7,'{"kind": "moved", "at": 1798759630.8174007, "move": "2:9-7>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',8,'{"kind": "moved", "at": 1798759630.876837, "move": "0:7-7>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',9,'{"kind": "moved", "at": 1798759630.915553, "move": "0:draw"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',10,'{"kind": "moved", "at": 1798759630.9876492, "move": "1:7-1>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',11,'{"kind": "moved", "at": 1798759630.9996085, "move": "2:9-2>2"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',12,'{"kind": "moved", "at": 1798759631.0325239, "move": "0:5-1>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',13,'{"kind": "moved", "at": 1798759631.0585341, "move": "1:7-5>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',14,'{"kind": "moved", "at": 1798759631.0604422, "move": "2:2-1>2"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',15,'{"kind": "moved", "at": 1798759631.083379, "move": "0:draw"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',16,'{"kind": "moved", "at": 1798759631.1038454, "move": "1:1-0>1"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',17,'{"kind": "moved", "at": 1798759631.1056175, "move": "2:draw"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',18,'{"kind": "moved", "at": 1798759631.111513, "move": "2:7-4>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',19,'{"kind": "moved", "at": 1798759631.125699, "move": "0:8-4>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',20,'{"kind": "moved", "at": 1798759631.1431916, "move": "1:8-1>1"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',21,'{"kind": "moved", "at": 1798759631.1471336, "move": "2:8-3>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',22,'{"kind": "moved", "at": 1798759631.1699932, "move": "0:3-0>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',23,'{"kind": "moved", "at": 1798759631.1966617, "move": "1:5-0>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',24,'{"kind": "moved", "at": 1798759631.1991107, "move": "2:5-3>M"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',25,'{"kind": "moved", "at": 1798759631.2279334, "move": "0:draw"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',26,'{"kind": "moved", "at": 1798759631.2601967, "move": "0:9-5>0"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',27,'{"kind": "moved", "at": 1798759631.2790604, "move": "1:3-2>M", "scores": [36, 0, 20]}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',28,'{"kind": "ready", "at": 1798759631.3017216, "seat": 0, "entropy": ["from seat 0"]}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',29,'{"kind": "ready", "at": 1798759631.3131022, "seat": 1, "entropy": ["from seat 1"]}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',30,'{"kind": "dealt", "at": 1798759631.3155172, "round": {"first": 2, "hands": [["9-8", "9-1", "3-0", "4-1", "3-1", "9-9", "9-7"], ["7-7", "9-5", "6-2", "6-6", "2-2", "8-6", "6-1"], ["5-3", "7-4", "9-0", "5-1", "3-2", "7-6", "8-1"]], "boneyard": ["8-4", "2-1", "2-0", "8-5", "7-2", "8-0", "7-5", "4-2", "4-3", "9-6", "0-0", "6-5", "6-3", "8-3", "7-0", "5-2", "7-1", "7-3", "4-0", "8-7", "5-0", "1-1", "9-3", "4-4", "5-4", "6-4", "9-2", "5-5", "1-0", "8-2", "3-3", "9-4", "6-0"], "seal": {"hash": "b5f7ca1aec1d5bad85e329c5e436326d2c28a29ce14ebf263a041062f04e74fc", "secret": "57faf1f064f8db0dccaba1119fe0942137ef8bf0c68ab4a047e339f73d67489c", "entropy": ["from seat 0", "from seat 1"]}}, "secret": "dd7173ccbf27b11b1f607103371b8f54ef91b9069cc7a81eda570923bee04e60"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',31,'{"kind": "moved", "at": 1798759631.3203487, "move": "2:8-1>2"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',32,'{"kind": "moved", "at": 1798759631.3507907, "move": "0:9-8>0"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',33,'{"kind": "moved", "at": 1798759631.3799386, "move": "1:8-6>1"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',34,'{"kind": "moved", "at": 1798759631.387554, "move": "2:5-1>2"}');
INSERT INTO "events" VALUES('hyenps27tzxrbjol',35,'{"kind": "moved", "at": 1798759631.4152842, "move": "0:9-9>0"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',1,'{"kind": "opened", "at": 1798759631.6228602, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "wild", "options": {"set": 9, "hand": 7, "rounds": 2, "chicken_foot": "all", "markers": "manual", "free_pass": true, "objective": "go-out"}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "0408509773", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}, {"kind": "person", "name": null, "colour": "green"}], "secret": "7974277116764795029d50dc1870aa7871fde823f4e6f4bacb3bb45a2654bfe9", "request": 153263141094324144, "digest": 475044414880331647}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',2,'{"kind": "sat", "at": 1798759631.6234515, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "088155234aad5c7b2ec1820009dd142cbc77cb6604e3e7ed8047c47f6132e519"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',3,'{"kind": "sat", "at": 1798759631.652297, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "ea39e70b8db1bd62f18c6af2983d1bca2af9b2b7e9886908437e0a27414b35b9", "request": 839890428920617459, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',4,'{"kind": "sat", "at": 1798759631.670012, "seat": 2, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "1a1a7cae28e9fe29984d96a7905684aa8103dc56164c944d11f513d80f7c8deb", "request": 652949029093111034, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',5,'{"kind": "set", "at": 1798759631.6704302, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "manual", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 1, "catch_window": "next-turn", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "all", "top_double": true, "free_pass": true, "objective": "go-out", "wins": 0, "whistle": true, "wild_blank": true, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',6,'{"kind": "dealt", "at": 1798759631.6711402, "round": {"first": 2, "hands": [["8-6", "0-0", "4-4", "2-1", "9-4", "5-0", "8-1"], ["7-5", "7-1", "9-3", "2-2", "9-6", "9-2", "7-3"], ["5-5", "9-0", "2-0", "5-3", "8-2", "6-0", "6-4"]], "boneyard": ["3-0", "6-6", "6-5", "5-4", "7-0", "9-8", "5-1", "4-1", "7-2", "7-4", "8-8", "8-0", "6-2", "7-6", "8-4", "4-0", "9-7", "8-3", "3-2", "1-1", "1-0", "9-5", "8-7", "3-1", "5-2", "3-3", "4-3", "7-7", "4-2", "8-5", "9-1", "6-3", "6-1"], "seal": {"hash": "b48e30fc544404fa7123ccf5199a2983af48c83cb3d4a660deec3a2485017534", "secret": "7974277116764795029d50dc1870aa7871fde823f4e6f4bacb3bb45a2654bfe9", "entropy": []}}, "secret": "3e5e584ee1d74a6e723839d7c276ef2bb80d8466e0c17eaed08ac61c0bba5cf4"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',7,'{"kind": "moved", "at": 1798759631.70263, "move": "2:9-0>2"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',8,'{"kind": "moved", "at": 1798759631.7270439, "move": "0:9-4>0"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',9,'{"kind": "moved", "at": 1798759631.7591972, "move": "1:9-2>M"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',10,'{"kind": "moved", "at": 1798759631.7866805, "move": "2:2-0>M"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',11,'{"kind": "moved", "at": 1798759631.8060071, "move": "0:0-0>M"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',12,'{"kind": "moved", "at": 1798759631.8281658, "move": "0:5-0>M"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',13,'{"kind": "moved", "at": 1798759631.8515403, "move": "1:draw"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',14,'{"kind": "moved", "at": 1798759631.87851, "move": "1:3-0>M"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',15,'{"kind": "moved", "at": 1798759631.9248092, "move": "2:6-0>M"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',16,'{"kind": "stood-in", "at": 1798759631.9650407, "seat": 1, "on": true, "notice": "stood-in"}');
INSERT INTO "events" VALUES('jv4ipk3ldzevpncn',17,'{"kind": "stood-in", "at": 1798759631.9958327, "seat": 1, "on": false, "notice": "back"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',1,'{"kind": "opened", "at": 1798759632.0251892, "setup": {"game": "dominoes", "rules": 1, "rulebook": "all-fives", "options": {"hand": 4, "target": 500}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "5400455058", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "39becddea490d66c6917d156452be8e280558b4313b1025a265f7cbd1a26b214", "request": 1087374423953837802, "digest": 183046224487700039}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',2,'{"kind": "sat", "at": 1798759632.0254834, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "c32d9e30e7bcbdb201adc2ebf26cb91aad3b0769f8a53df843d86a2f5eca49cc"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',3,'{"kind": "sat", "at": 1798759632.0441413, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "cf1bcecd9b25723dd4dea3533a2ad5a739d51830c74c7290c47ed8a09cd3503d", "request": 896246019233590061, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',4,'{"kind": "set", "at": 1798759632.0444355, "setup": {"options": {"teams": false, "target": 500, "hand": 4, "drawing": true, "reserve": 0, "fives": true, "forced_lead": "never", "next_lead": "winner", "award": "others", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}}}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',5,'{"kind": "dealt", "at": 1798759632.0450845, "round": {"first": 0, "hands": [["5-1", "6-0", "3-0", "1-0"], ["1-1", "0-0", "4-1", "6-6"]], "boneyard": ["5-4", "4-3", "2-0", "3-1", "6-5", "6-3", "5-5", "6-1", "2-1", "6-2", "5-2", "4-0", "5-3", "3-2", "4-2", "4-4", "5-0", "3-3", "2-2", "6-4"], "seal": {"hash": "87778bfe5765b33c1f0ca62cf5d2c511aa5717ac8b96fc96faa7fee147abc198", "secret": "39becddea490d66c6917d156452be8e280558b4313b1025a265f7cbd1a26b214", "entropy": []}}, "secret": "4f324f43594ab4fb585faf98358dcc55b76d9597dbd81dee2099aeb4c8f9b373"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',6,'{"kind": "moved", "at": 1798759632.1030521, "move": "0:1-0"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',7,'{"kind": "moved", "at": 1798759632.1464095, "move": "1:1-1>L"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',8,'{"kind": "moved", "at": 1798759632.1919055, "move": "0:3-0>R"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',9,'{"kind": "moved", "at": 1798759632.220148, "move": "1:4-1>L"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',10,'{"kind": "moved", "at": 1798759632.2648752, "move": "0:5-1>D"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',11,'{"kind": "moved", "at": 1798759632.292085, "move": "1:draw"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',12,'{"kind": "moved", "at": 1798759632.330882, "move": "1:5-4>D"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',13,'{"kind": "moved", "at": 1798759632.3722157, "move": "0:draw"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',14,'{"kind": "moved", "at": 1798759632.4071875, "move": "0:4-3>D"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',15,'{"kind": "moved", "at": 1798759632.4445617, "move": "1:draw"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',16,'{"kind": "moved", "at": 1798759632.4686632, "move": "1:draw"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',17,'{"kind": "moved", "at": 1798759632.499098, "move": "1:3-1>D"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',18,'{"kind": "moved", "at": 1798759632.5256455, "move": "0:draw"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',19,'{"kind": "moved", "at": 1798759632.5589175, "move": "0:draw"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',20,'{"kind": "moved", "at": 1798759632.5897784, "move": "0:6-3>R"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',21,'{"kind": "moved", "at": 1798759632.614904, "move": "1:6-6>R"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',22,'{"kind": "moved", "at": 1798759632.6477327, "move": "0:6-5>R"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',23,'{"kind": "moved", "at": 1798759632.6880262, "move": "1:draw"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',24,'{"kind": "moved", "at": 1798759632.7172244, "move": "1:5-5>R"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',25,'{"kind": "moved", "at": 1798759632.7622774, "move": "0:draw"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',26,'{"kind": "moved", "at": 1798759632.7955012, "move": "0:6-1>D"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',27,'{"kind": "moved", "at": 1798759632.8308716, "move": "1:draw"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',28,'{"kind": "moved", "at": 1798759632.8586771, "move": "1:2-1>U"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',29,'{"kind": "moved", "at": 1798759632.8831644, "move": "0:6-0>D", "scores": [45, 15]}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',30,'{"kind": "ready", "at": 1798759632.9074306, "seat": 0, "entropy": ["from seat 0"]}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',31,'{"kind": "ready", "at": 1798759632.917189, "seat": 1, "entropy": ["from seat 1"]}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',32,'{"kind": "dealt", "at": 1798759632.918481, "round": {"first": 0, "hands": [["5-3", "4-4", "0-0", "3-2"], ["4-0", "6-2", "5-4", "2-0"]], "boneyard": ["5-2", "6-5", "2-2", "6-1", "6-4", "1-0", "4-1", "4-3", "5-1", "3-0", "6-6", "6-3", "5-5", "1-1", "3-1", "5-0", "4-2", "2-1", "6-0", "3-3"], "seal": {"hash": "225c899a02866e16cb96079ca12ac25c33cf704278a7e010fb04e2d55c60f683", "secret": "4f324f43594ab4fb585faf98358dcc55b76d9597dbd81dee2099aeb4c8f9b373", "entropy": ["from seat 0", "from seat 1"]}}, "secret": "e11fa8eda44c33251d9ac3eccc0027709ae61df611ce32642c95e3cd67d1a6b3"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',33,'{"kind": "moved", "at": 1798759632.9550035, "move": "0:3-2"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',34,'{"kind": "moved", "at": 1798759632.9876063, "move": "1:2-0>R"}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',35,'{"kind": "coloured", "at": 1798759632.9990206, "colours": ["green", "blue"]}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',36,'{"kind": "set", "at": 1798759632.9991057, "setup": {"hints": true}}');
INSERT INTO "events" VALUES('pohyy5xfiyo5zd4s',37,'{"kind": "set", "at": 1798759632.9996958, "setup": {"last_round": true}}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',1,'{"kind": "opened", "at": 1798759633.0193763, "setup": {"game": "conquian", "rules": 1, "rulebook": "standard", "options": {}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "5814184484", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "7ad4cefebd48fe36c3d039c6e51cec196139d54dff68d1339dd7de44821b3cf1", "request": 685432408478634576, "digest": 407218121933621035}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',2,'{"kind": "sat", "at": 1798759633.019574, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "752b484ff1beb89128a603e9869878bbbd0c02948864e410928d8945dde48e79"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',3,'{"kind": "sat", "at": 1798759633.0380726, "seat": 1, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "b4c1a2db78857e9249022f61ac4bea0a83fab283eb61ba21ba0c22db97f0f49c", "request": 8703964407185717, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',4,'{"kind": "set", "at": 1798759633.0382428, "setup": {"options": {"target": 3, "hand": 9, "give": true, "forcing": true, "tablas": "double"}}}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',5,'{"kind": "dealt", "at": 1798759633.038687, "round": {"first": 0, "hands": [["5b", "6o", "12b", "7e", "1c", "1e", "5e", "11e", "12o"], ["11o", "1b", "5c", "7o", "4c", "11b", "2c", "12c", "10b"]], "stock": ["10e", "4b", "7b", "5o", "6c", "7c", "10c", "1o", "4o", "2e", "4e", "11c", "10o", "2o", "6b", "3c", "12e", "3o", "2b", "6e", "3b", "3e"], "seal": {"hash": "23dcdbd8f782435c9159f538c57ff45fa6dd00fef6222ccf15f5b5c3f0b33349", "secret": "7ad4cefebd48fe36c3d039c6e51cec196139d54dff68d1339dd7de44821b3cf1", "entropy": []}}, "secret": "5a1fcf256b0b8f8027984eb998c31cf13dea8cc08a3055c3817177ae3c2313cd"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',6,'{"kind": "moved", "at": 1798759633.0667403, "move": "0:give:7e", "request": 780574036556647263, "digest": 428776652026094866}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',7,'{"kind": "moved", "at": 1798759633.0986562, "move": "1:give:12c"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',8,'{"kind": "moved", "at": 1798759633.1181002, "move": "0:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',9,'{"kind": "moved", "at": 1798759633.1507788, "move": "1:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',10,'{"kind": "moved", "at": 1798759633.1908126, "move": "1:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',11,'{"kind": "moved", "at": 1798759633.2270317, "move": "0:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',12,'{"kind": "moved", "at": 1798759633.2601264, "move": "0:pass"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',13,'{"kind": "moved", "at": 1798759633.2950997, "move": "1:take:7o,7e,7b"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',14,'{"kind": "moved", "at": 1798759633.3271525, "move": "1:discard:1b"}');
INSERT INTO "events" VALUES('pkdkaxghg5z3ebnd',15,'{"kind": "hosted", "at": 1798759633.3491042, "seat": 1, "notice": "hosted"}');
INSERT INTO "events" VALUES('ps3fcpk4qdjvc463',1,'{"kind": "opened", "at": 1798759633.3636482, "setup": {"game": "dominoes", "rules": 1, "rulebook": "draw", "options": {}, "round_options": {}, "face_up": false, "rated": true, "hints": false, "code": "4813904831", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": true, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "4a8310c2aca147c8066a4d08d8eb354ee3739552b5ebd64374cb199b9b532187", "request": 396572197772100164, "digest": 193780855226423790}');
INSERT INTO "events" VALUES('ps3fcpk4qdjvc463',2,'{"kind": "sat", "at": 1798759633.3698666, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "3eca75ea024a7ba455a9201d8ab02c67e6e74edb22bb58981e1e761e79b35451"}');
INSERT INTO "events" VALUES('ps3fcpk4qdjvc463',3,'{"kind": "sat", "at": 1798759633.3940516, "seat": 1, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "c66f52d90bc5776617142bf63bb90c5fa944a67b58d8c4f0b4440c4fe9530ced", "request": 822257660846630828, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('ps3fcpk4qdjvc463',4,'{"kind": "set", "at": 1798759633.3942857, "setup": {"options": {"teams": false, "target": 100, "hand": 7, "drawing": true, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}}}');
INSERT INTO "events" VALUES('ps3fcpk4qdjvc463',5,'{"kind": "dealt", "at": 1798759633.3948026, "round": {"first": 0, "hands": [["5-2", "3-0", "5-0", "5-5", "3-3", "3-2", "2-2"], ["4-0", "2-0", "5-4", "1-0", "0-0", "2-1", "6-1"]], "boneyard": ["6-6", "4-2", "6-4", "6-2", "6-3", "6-0", "6-5", "1-1", "3-1", "4-3", "5-3", "5-1", "4-1", "4-4"], "seal": {"hash": "6efeb59caaae42ce542b836f83b12d5282742b6206adb0ca7c11e9e9493abea4", "secret": "4a8310c2aca147c8066a4d08d8eb354ee3739552b5ebd64374cb199b9b532187", "entropy": []}}, "secret": "0fc0b46575a3c808253e06d79af4344d70f40fad29ed9bd89c7e97e18265a236"}');
INSERT INTO "events" VALUES('ps3fcpk4qdjvc463',6,'{"kind": "moved", "at": 1798759633.4368334, "move": "0:5-5"}');
INSERT INTO "events" VALUES('ps3fcpk4qdjvc463',7,'{"kind": "moved", "at": 1798759633.462985, "move": "1:5-4>L"}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',1,'{"kind": "opened", "at": 1798759633.5752475, "setup": {"game": "loteria", "rules": 1, "rulebook": "standard", "options": {"without": [2, 14], "rounds": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "4501657297", "start": "host", "friends": true, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}], "secret": "0397a2fd3f87c09658f92ca3a14dee3d1bc50bed9ebe4e58e9b89395bd92fb4e", "request": 246497218170428585, "digest": 949039457441741195}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',2,'{"kind": "sat", "at": 1798759633.5755792, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "c648e43e7e9908a47390adf1c9b0de8af18c960c7406187a52b8e60021332dc7"}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',3,'{"kind": "added", "at": 1798759633.5885942, "chair": {"kind": "person", "name": null, "colour": "blue"}, "request": 749458272436154775, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',4,'{"kind": "sat", "at": 1798759633.5886247, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "a851074aa97edcc306754b53ca1e11987fafda07b4a7b34684c8bba1ecfe2fc6"}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',5,'{"kind": "ready", "at": 1798759633.6021054, "seat": 0, "entropy": []}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',6,'{"kind": "set", "at": 1798759633.6022124, "setup": {"options": {"rounds": 2, "pattern": "any", "shape": [], "boards": 1, "without": [2, 14]}}}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',7,'{"kind": "dealt", "at": 1798759633.6031897, "round": {"boards": [[[45, 37, 18, 20, 1, 51, 24, 54, 44, 49, 38, 40, 23, 12, 39, 8]], [[6, 27, 7, 32, 25, 8, 42, 48, 3, 23, 36, 16, 47, 15, 12, 17]]], "deck": [21, 11, 30, 42, 41, 15, 12, 24, 44, 8, 25, 26, 47, 23, 49, 29, 39, 43, 37, 53, 20, 31, 32, 6, 18, 36, 35, 48, 50, 54, 27, 5, 1, 19, 7, 40, 3, 10, 38, 9, 28, 52, 17, 33, 22, 46, 34, 16, 13, 51, 4, 45], "seal": {"hash": "2b0e1119d5a843cc9398f62934a7a689d62b17cdecf95f315d2b47d502c6c21b", "secret": "0397a2fd3f87c09658f92ca3a14dee3d1bc50bed9ebe4e58e9b89395bd92fb4e", "entropy": []}}, "secret": "d5d772b55817e22717189a73ea2b9a47388eb98471217f70aa331a6ea9f9075f"}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',8,'{"kind": "set", "at": 1798759633.6112802, "setup": {"call_every": 8, "paused": true, "round_options": {"boards": 2}}}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',9,'{"kind": "added", "at": 1798759633.6265388, "chair": {"kind": "person", "name": null, "colour": "green"}, "shares": [{"boards": [[38, 46, 5, 36, 3, 44, 25, 40, 52, 53, 34, 43, 31, 48, 29, 54]]}], "request": 278062760975737057, "digest": 630464815995503828}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',10,'{"kind": "sat", "at": 1798759633.6265917, "seat": 2, "name": "Rosa Mar\u00eda", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": "68c55326fc0b40b83c68126677a9e3331544f1fa14e8a8c328151d3288afbfc8", "notice": "sat"}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',11,'{"kind": "moved", "at": 1798759633.7667363, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',12,'{"kind": "moved", "at": 1798759633.9009004, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',13,'{"kind": "moved", "at": 1798759634.0546105, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',14,'{"kind": "moved", "at": 1798759634.1801748, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',15,'{"kind": "moved", "at": 1798759634.1973305, "move": "1:mark:42", "by": 1}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',16,'{"kind": "moved", "at": 1798759634.3162365, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',17,'{"kind": "moved", "at": 1798759634.437226, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',18,'{"kind": "moved", "at": 1798759634.460017, "move": "1:mark:15", "by": 1}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',19,'{"kind": "moved", "at": 1798759634.5828805, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',20,'{"kind": "moved", "at": 1798759634.6069367, "move": "1:mark:12", "by": 1}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',21,'{"kind": "moved", "at": 1798759634.7310045, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',22,'{"kind": "moved", "at": 1798759634.8591416, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',23,'{"kind": "moved", "at": 1798759635.0234067, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',24,'{"kind": "moved", "at": 1798759635.0469377, "move": "1:mark:8", "by": 1}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',25,'{"kind": "moved", "at": 1798759635.1505792, "move": "0:next", "by": 0, "call": true}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',26,'{"kind": "moved", "at": 1798759635.167048, "move": "1:mark:25", "by": 1}');
INSERT INTO "events" VALUES('6cjnsc3xojov7tz2',27,'{"kind": "moved", "at": 1798759635.2133455, "move": "0:paper:461R-RE8C-6M:5", "by": 0, "hold": 8}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',1,'{"kind": "opened", "at": 1798759635.2318206, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "1806782521", "start": "host", "friends": true, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}], "secret": "9fee58af27382058d9028daff7146c73fdadef780420dc09e93079babae46d8c", "request": 156542147115161230, "digest": 182084605944547389}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',2,'{"kind": "sat", "at": 1798759635.23235, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "4e0611254d8143bd3f751df2c6ed184bd6e2715e55a88bdc173a55241336e60a"}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',3,'{"kind": "added", "at": 1798759635.2562244, "chair": {"kind": "person", "name": null, "colour": "blue"}, "request": 798677139579278192, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',4,'{"kind": "sat", "at": 1798759635.2562542, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "a70493b319439ea52fbe59b45ada2e143a1fc1a6096c5491353e44f7024fc1c8"}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',5,'{"kind": "added", "at": 1798759635.2719712, "chair": {"kind": "master", "name": "Mango", "colour": "green"}}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',6,'{"kind": "added", "at": 1798759635.2801485, "chair": {"kind": "easy", "name": "Flan", "colour": "yellow"}}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',7,'{"kind": "left", "at": 1798759635.299539, "seat": 2, "becomes": "person"}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',8,'{"kind": "arranged", "at": 1798759635.3002145, "order": [0, 1, 3]}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',9,'{"kind": "arranged", "at": 1798759635.3157845, "order": [0, 2, 1]}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',10,'{"kind": "set", "at": 1798759635.345096, "setup": {"clock": 3600, "rulebook": "club"}}');
INSERT INTO "events" VALUES('khgmgkbhzvf7j6zg',11,'{"kind": "linked", "at": 1798759635.360951, "seat": 2, "link": "fb568de225195c33f798b8fc6f7d1fb5dec7a937d27eeb313105ed6c810d14d8", "notice": "linked"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',1,'{"kind": "opened", "at": 1798759635.379116, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 4, "rounds": 2}, "round_options": {}, "face_up": false, "rated": true, "hints": false, "code": "4139728000", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": true, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}, {"kind": "easy", "name": "Caf\u00e9", "colour": "green"}], "secret": "e9aa1700043092824733ce81b08284b08400124789175c3a2ac33764890c46df", "request": 497702488424737306, "digest": 5956810496488830}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',2,'{"kind": "sat", "at": 1798759635.379555, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "094bcca45bf0909bd2fd1dfd9fe138a254cf5305b0ba18f6f380023e2ce20a42"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',3,'{"kind": "sat", "at": 1798759635.4015205, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "a99a735304acc7ce8cb94de68fc8ab8eb9a1d8115ec3a86ccf029f31a732e1fb", "request": 106572132999426752, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',4,'{"kind": "set", "at": 1798759635.403095, "setup": {"options": {"teams": false, "set": 9, "hand": 4, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',5,'{"kind": "dealt", "at": 1798759635.4039862, "round": {"first": 0, "hands": [["6-3", "1-0", "0-0", "7-4"], ["6-5", "4-2", "9-1", "8-7"], ["4-1", "2-1", "4-0", "5-0"]], "boneyard": ["2-2", "8-6", "1-1", "8-8", "4-4", "5-3", "8-1", "3-2", "9-4", "9-2", "7-2", "6-2", "6-0", "6-6", "5-2", "7-1", "2-0", "8-3", "9-0", "7-0", "8-2", "9-3", "3-1", "5-5", "9-8", "4-3", "6-1", "7-7", "3-3", "8-5", "9-7", "5-1", "7-3", "5-4", "8-4", "9-5", "6-4", "7-5", "9-6", "3-0", "8-0", "7-6"], "seal": {"hash": "83cda99bced2dbe676cacfa916ab96dc5e866642c348f62453a1dadf1305354a", "secret": "e9aa1700043092824733ce81b08284b08400124789175c3a2ac33764890c46df", "entropy": []}}, "secret": "2e319715df290651899ca6f3180678feec1836a0984ecfcbb7973ce9029cac59"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',6,'{"kind": "moved", "at": 1798759635.4276266, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',7,'{"kind": "moved", "at": 1798759635.46264, "move": "1:9-1>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',8,'{"kind": "moved", "at": 1798759635.4652226, "move": "2:2-1>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',9,'{"kind": "moved", "at": 1798759635.492591, "move": "0:2-2>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',10,'{"kind": "moved", "at": 1798759635.5185716, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',11,'{"kind": "moved", "at": 1798759635.5443375, "move": "1:4-2>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',12,'{"kind": "moved", "at": 1798759635.5476584, "move": "2:4-1>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',13,'{"kind": "moved", "at": 1798759635.5747955, "move": "0:1-0>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',14,'{"kind": "moved", "at": 1798759635.596313, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',15,'{"kind": "moved", "at": 1798759635.60054, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',16,'{"kind": "moved", "at": 1798759635.625959, "move": "0:0-0>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',17,'{"kind": "moved", "at": 1798759635.654656, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',18,'{"kind": "moved", "at": 1798759635.6805515, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',19,'{"kind": "moved", "at": 1798759635.6871026, "move": "2:5-0>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',20,'{"kind": "moved", "at": 1798759635.7194247, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',21,'{"kind": "moved", "at": 1798759635.751351, "move": "1:6-5>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',22,'{"kind": "moved", "at": 1798759635.7580557, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',23,'{"kind": "moved", "at": 1798759635.7817738, "move": "0:8-6>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',24,'{"kind": "moved", "at": 1798759635.8066795, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',25,'{"kind": "moved", "at": 1798759635.831087, "move": "1:9-4>1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',26,'{"kind": "moved", "at": 1798759635.8389254, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',27,'{"kind": "moved", "at": 1798759635.840603, "move": "2:9-2>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',28,'{"kind": "moved", "at": 1798759635.8661892, "move": "0:8-1>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',29,'{"kind": "moved", "at": 1798759635.8931305, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',30,'{"kind": "moved", "at": 1798759635.8972132, "move": "2:4-0>1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',31,'{"kind": "moved", "at": 1798759635.9224315, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',32,'{"kind": "moved", "at": 1798759635.9492462, "move": "1:1-1>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',33,'{"kind": "moved", "at": 1798759635.9865549, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',34,'{"kind": "moved", "at": 1798759635.991119, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',35,'{"kind": "moved", "at": 1798759636.0291677, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',36,'{"kind": "moved", "at": 1798759636.0560756, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',37,'{"kind": "moved", "at": 1798759636.078502, "move": "1:7-1>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',38,'{"kind": "moved", "at": 1798759636.0800545, "move": "2:3-2>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',39,'{"kind": "moved", "at": 1798759636.097247, "move": "0:7-4>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',40,'{"kind": "moved", "at": 1798759636.142684, "move": "1:6-0>1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',41,'{"kind": "moved", "at": 1798759636.1463997, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',42,'{"kind": "moved", "at": 1798759636.1904678, "move": "0:6-3>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',43,'{"kind": "moved", "at": 1798759636.2215364, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',44,'{"kind": "moved", "at": 1798759636.2315185, "move": "2:6-6>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',45,'{"kind": "moved", "at": 1798759636.248836, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',46,'{"kind": "moved", "at": 1798759636.3067396, "move": "0:6-2>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',47,'{"kind": "moved", "at": 1798759636.3514297, "move": "1:7-2>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',48,'{"kind": "moved", "at": 1798759636.3544543, "move": "2:9-0>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',49,'{"kind": "moved", "at": 1798759636.403739, "move": "0:4-4>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',50,'{"kind": "moved", "at": 1798759636.4560583, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',51,'{"kind": "moved", "at": 1798759636.5021975, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',52,'{"kind": "moved", "at": 1798759636.50436, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',53,'{"kind": "moved", "at": 1798759636.541896, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',54,'{"kind": "moved", "at": 1798759636.5794392, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',55,'{"kind": "moved", "at": 1798759636.5860798, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',56,'{"kind": "moved", "at": 1798759636.624196, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',57,'{"kind": "moved", "at": 1798759636.659546, "move": "0:4-3>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',58,'{"kind": "moved", "at": 1798759636.7047205, "move": "1:8-7>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',59,'{"kind": "moved", "at": 1798759636.7080162, "move": "2:8-8>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',60,'{"kind": "moved", "at": 1798759636.7151518, "move": "2:9-8>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',61,'{"kind": "moved", "at": 1798759636.746573, "move": "0:7-0>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',62,'{"kind": "moved", "at": 1798759636.7854571, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',63,'{"kind": "moved", "at": 1798759636.8261817, "move": "1:6-1>1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',64,'{"kind": "moved", "at": 1798759636.8285232, "move": "2:9-3>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',65,'{"kind": "moved", "at": 1798759636.8596325, "move": "0:3-1>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',66,'{"kind": "moved", "at": 1798759636.8786197, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',67,'{"kind": "moved", "at": 1798759636.9016662, "move": "1:7-7>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',68,'{"kind": "moved", "at": 1798759636.9322867, "move": "1:pass"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',69,'{"kind": "moved", "at": 1798759636.9419162, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',70,'{"kind": "moved", "at": 1798759636.9669962, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',71,'{"kind": "moved", "at": 1798759636.9932928, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',72,'{"kind": "moved", "at": 1798759637.0212572, "move": "1:9-7>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',73,'{"kind": "moved", "at": 1798759637.0234475, "move": "2:3-3>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',74,'{"kind": "moved", "at": 1798759637.0258117, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',75,'{"kind": "moved", "at": 1798759637.1056287, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',76,'{"kind": "moved", "at": 1798759637.1341465, "move": "0:7-3>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',77,'{"kind": "moved", "at": 1798759637.1665964, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',78,'{"kind": "moved", "at": 1798759637.170902, "move": "2:5-1>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',79,'{"kind": "moved", "at": 1798759637.1892722, "move": "0:8-5>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',80,'{"kind": "moved", "at": 1798759637.2144868, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',81,'{"kind": "moved", "at": 1798759637.2180743, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',82,'{"kind": "moved", "at": 1798759637.2262652, "move": "2:9-5>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',83,'{"kind": "moved", "at": 1798759637.267427, "move": "0:5-2>M", "scores": [0, 60, 2]}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',84,'{"kind": "ready", "at": 1798759637.2887053, "seat": 0, "entropy": ["from seat 0"]}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',85,'{"kind": "ready", "at": 1798759637.3013115, "seat": 1, "entropy": ["from seat 1"]}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',86,'{"kind": "dealt", "at": 1798759637.3059654, "round": {"first": 1, "hands": [["7-6", "9-0", "4-3", "7-4"], ["6-3", "3-3", "3-0", "9-3"], ["6-1", "5-2", "5-5", "7-7"]], "boneyard": ["3-1", "9-1", "3-2", "4-4", "8-1", "2-1", "4-0", "6-5", "8-5", "9-2", "9-4", "8-3", "8-6", "4-2", "9-6", "6-2", "2-0", "9-5", "9-7", "7-3", "7-0", "0-0", "8-4", "6-0", "5-4", "4-1", "6-4", "8-2", "8-7", "7-2", "5-3", "1-0", "6-6", "2-2", "7-1", "8-0", "9-8", "5-0", "5-1", "1-1", "7-5", "9-9"], "seal": {"hash": "b1abe8670e31419f0ba1e5d0f9af2e0fa00bcc2e613cee02bcc9e185ea76af03", "secret": "2e319715df290651899ca6f3180678feec1836a0984ecfcbb7973ce9029cac59", "entropy": ["from seat 0", "from seat 1"]}}, "secret": "0f624752ac2a989e470aa418a229ddc19b1e6d0b623c1f981ccbd87005d487f1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',87,'{"kind": "moved", "at": 1798759637.332104, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',88,'{"kind": "moved", "at": 1798759637.334026, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',89,'{"kind": "moved", "at": 1798759637.3544965, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',90,'{"kind": "moved", "at": 1798759637.3765948, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',91,'{"kind": "moved", "at": 1798759637.3784914, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',92,'{"kind": "moved", "at": 1798759637.3798728, "move": "2:8-1>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',93,'{"kind": "moved", "at": 1798759637.4057665, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',94,'{"kind": "moved", "at": 1798759637.4419494, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',95,'{"kind": "moved", "at": 1798759637.4466724, "move": "2:6-1>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',96,'{"kind": "moved", "at": 1798759637.4717968, "move": "0:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',97,'{"kind": "moved", "at": 1798759637.4943914, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',98,'{"kind": "moved", "at": 1798759637.522582, "move": "1:8-5>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',99,'{"kind": "moved", "at": 1798759637.5270326, "move": "2:5-5>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',100,'{"kind": "moved", "at": 1798759637.5315125, "move": "2:5-2>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',101,'{"kind": "moved", "at": 1798759637.5591717, "move": "0:3-2>0"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',102,'{"kind": "moved", "at": 1798759637.5827098, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',103,'{"kind": "moved", "at": 1798759637.5867393, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',104,'{"kind": "moved", "at": 1798759637.615311, "move": "0:6-5>2"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',105,'{"kind": "moved", "at": 1798759637.642194, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',106,'{"kind": "moved", "at": 1798759637.6674142, "move": "1:8-3>1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',107,'{"kind": "moved", "at": 1798759637.6751149, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',108,'{"kind": "moved", "at": 1798759637.6762497, "move": "2:8-6>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',109,'{"kind": "moved", "at": 1798759637.7065816, "move": "0:7-6>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',110,'{"kind": "moved", "at": 1798759637.7314172, "move": "1:3-3>1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',111,'{"kind": "moved", "at": 1798759637.7483087, "move": "1:9-3>1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',112,'{"kind": "moved", "at": 1798759637.7506728, "move": "2:7-7>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',113,'{"kind": "moved", "at": 1798759637.752087, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',114,'{"kind": "moved", "at": 1798759637.7777467, "move": "0:7-4>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',115,'{"kind": "moved", "at": 1798759637.7983649, "move": "1:4-4>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',116,'{"kind": "moved", "at": 1798759637.8225145, "move": "1:4-0>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',117,'{"kind": "moved", "at": 1798759637.8261333, "move": "2:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',118,'{"kind": "moved", "at": 1798759637.8545933, "move": "0:9-0>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',119,'{"kind": "moved", "at": 1798759637.8765705, "move": "1:9-2>1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',120,'{"kind": "moved", "at": 1798759637.8790376, "move": "2:9-1>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',121,'{"kind": "moved", "at": 1798759637.900332, "move": "0:2-1>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',122,'{"kind": "moved", "at": 1798759637.9301522, "move": "1:draw"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',123,'{"kind": "moved", "at": 1798759637.964953, "move": "1:6-2>1"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',124,'{"kind": "moved", "at": 1798759637.9699054, "move": "2:4-2>M"}');
INSERT INTO "events" VALUES('zzjyg5cx6icy6ge2',125,'{"kind": "moved", "at": 1798759638.0070758, "move": "0:4-3>0", "scores": [0, 16, 28]}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',1,'{"kind": "opened", "at": 1798759638.2279408, "setup": {"game": "dominoes", "rules": 1, "rulebook": "block", "options": {"hand": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "3786418299", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "34a079dec04733bb17af866acfefc417678e5de7f95b59127481b78bf6b55a68", "request": 609542496408265538, "digest": 910098802104450827}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',2,'{"kind": "sat", "at": 1798759638.228177, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "401bbb450436157dd049aca6fdcc3f1712dcf688beffd4f7275699331307a260"}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',3,'{"kind": "sat", "at": 1798759638.2521725, "seat": 1, "name": "Luis", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "44c3431a2977af8dbfc10d8ba7168eda2495146b8ceb686a8c8a7ae0d5f758e0", "request": 738470275600912935, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',4,'{"kind": "set", "at": 1798759638.2524862, "setup": {"options": {"teams": false, "target": 100, "hand": 2, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}}}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',5,'{"kind": "dealt", "at": 1798759638.253153, "round": {"first": 0, "hands": [["1-1", "5-0"], ["5-1", "5-4"]], "boneyard": ["3-1", "4-1", "6-1", "6-5", "4-0", "4-2", "6-3", "6-2", "6-4", "4-3", "0-0", "6-6", "3-0", "6-0", "3-2", "2-2", "3-3", "4-4", "5-5", "2-0", "1-0", "5-2", "5-3", "2-1"], "seal": {"hash": "921edb76271c6868081c1c53f521e604d87064d9323ab3edcb122db04a892c6c", "secret": "34a079dec04733bb17af866acfefc417678e5de7f95b59127481b78bf6b55a68", "entropy": []}}, "secret": "22d6ce96130f3435753e30c290affb10143325b518cfaaea550a64f0c1494c0d"}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',6,'{"kind": "set", "at": 1798759638.2691703, "setup": {"last_round": true}}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',7,'{"kind": "moved", "at": 1798759638.28969, "move": "0:1-1"}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',8,'{"kind": "moved", "at": 1798759638.3278508, "move": "1:5-1>L"}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',9,'{"kind": "moved", "at": 1798759638.3506753, "move": "0:5-0>L", "scores": [9, 0]}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',10,'{"kind": "ended", "at": 1798759638.3507433}');
INSERT INTO "events" VALUES('6xpmxai4hovxofzb',1,'{"kind": "opened", "at": 1798759638.38423, "setup": {"game": "dominoes", "rules": 1, "rulebook": "block", "options": {"hand": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "6237361232", "start": "host", "friends": true, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": "e91779053772cefe"}, "chairs": [{"kind": "person", "colour": "red", "name": "Ana", "chosen_portrait": null, "person": 1, "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c"}, {"kind": "person", "colour": "blue", "name": "Luis", "chosen_portrait": null, "person": 2, "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999"}], "secret": "db83a61473003d490498d210f1687df0d611016550ff82e40b4852cb553c6a86", "host": 1, "people": 2}');
INSERT INTO "events" VALUES('6xpmxai4hovxofzb',2,'{"kind": "keyed", "at": 1798759638.3844373, "seat": 0, "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "f15a85be14368165672c7eaf71a96c8507e1ededd260a4d337003620d49b2428"}');
INSERT INTO "events" VALUES('j5b6sgmk7vauqrzy',11,'{"kind": "set", "at": 1798759638.387934, "setup": {"rematch": "6xpmxai4hovxofzb"}}');
INSERT INTO "events" VALUES('6xpmxai4hovxofzb',3,'{"kind": "keyed", "at": 1798759638.4122944, "seat": 1, "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": "858c2595d7a8627d3321f02fa36c590bf2bfedb17650c2c73c130871e8627dcd"}');
INSERT INTO "events" VALUES('z5i3tmidtgqfn5rc',1,'{"kind": "opened", "at": 1798759638.4319522, "setup": {"game": "dominoes", "rules": 1, "rulebook": "block", "options": {}, "round_options": {}, "face_up": false, "rated": true, "hints": false, "code": "2918729534", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": true, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "04c60d37628cc6a60e7183ed4b85a05565f98559eb5dfa3a033c49cecc0a5986", "request": 1134535214188617404, "digest": 1047727025690457702}');
INSERT INTO "events" VALUES('z5i3tmidtgqfn5rc',2,'{"kind": "sat", "at": 1798759638.4322767, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "7118ed56692b220744d5e0a5ad4d6e00b4f927768aded67fd58fe0167b7bc2d9"}');
INSERT INTO "events" VALUES('z5i3tmidtgqfn5rc',3,'{"kind": "sat", "at": 1798759638.4558847, "seat": 1, "name": "Memo", "entropy": [], "browser": "9e1bdfed6aef5e79444ca84f1695172088c8779d26eae5c715141ebed360c292", "token": "b638a8406afbfb97a3113d4eb84f175f84946d1cf5dd9a1a765c2264323c7a6d", "request": 92330998017907974, "digest": 322324087898985142}');
INSERT INTO "events" VALUES('z5i3tmidtgqfn5rc',4,'{"kind": "set", "at": 1798759638.4561446, "setup": {"options": {"teams": false, "target": 100, "hand": 7, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}}}');
INSERT INTO "events" VALUES('z5i3tmidtgqfn5rc',5,'{"kind": "dealt", "at": 1798759638.4566758, "round": {"first": 0, "hands": [["2-0", "3-2", "3-1", "1-0", "5-2", "4-3", "6-0"], ["2-1", "5-1", "5-3", "2-2", "6-6", "3-0", "6-4"]], "boneyard": ["5-0", "4-2", "1-1", "0-0", "5-5", "3-3", "4-4", "6-1", "4-0", "6-2", "6-3", "6-5", "5-4", "4-1"], "seal": {"hash": "379d0cc96406d9001053643aa1e551e0bf77d2625ddb2716997afa614434f00b", "secret": "04c60d37628cc6a60e7183ed4b85a05565f98559eb5dfa3a033c49cecc0a5986", "entropy": []}}, "secret": "1a046cfa430db15211d165afb7366df46250e8515c969f605e42b3a4184974c1"}');
INSERT INTO "events" VALUES('z5i3tmidtgqfn5rc',6,'{"kind": "forgot", "at": 1798759638.4839652, "seat": 1}');
INSERT INTO "events" VALUES('z5i3tmidtgqfn5rc',7,'{"kind": "left", "at": 1798759638.4844604, "seat": 1, "becomes": "steady", "notice": "left"}');
INSERT INTO "events" VALUES('z5i3tmidtgqfn5rc',8,'{"kind": "moved", "at": 1798759638.4904425, "move": "1:6-6"}');
INSERT INTO "events" VALUES('6vtx5lwsakv5r72b',1,'{"kind": "opened", "at": 1798759639.355974, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "round_options": {}, "face_up": false, "rated": true, "hints": false, "code": "0229664277", "start": "full", "friends": false, "locked": false, "family": null, "pace": "normal", "clock": 0, "phrases_only": true, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "7f5c7ef9139622332eea2cd6ee369b796e6d1eb35891fe285481d0de2fb6fae1"}');
INSERT INTO "events" VALUES('6vtx5lwsakv5r72b',2,'{"kind": "sat", "at": 1798759639.356469, "seat": 0, "name": "Ana", "entropy": [], "browser": "ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "token": null}');
INSERT INTO "events" VALUES('6vtx5lwsakv5r72b',3,'{"kind": "sat", "at": 1798759639.3567343, "seat": 1, "name": "Jos\u00e9", "entropy": [], "browser": "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c", "token": null}');
INSERT INTO "events" VALUES('6vtx5lwsakv5r72b',4,'{"kind": "set", "at": 1798759639.3570545, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('6vtx5lwsakv5r72b',5,'{"kind": "dealt", "at": 1798759639.3621025, "round": {"first": 1, "hands": [["8-1", "8-8", "8-3", "5-5", "8-7", "3-1", "6-0"], ["8-2", "9-7", "9-3", "4-3", "8-4", "5-0", "9-1"]], "boneyard": ["9-5", "9-8", "6-4", "6-1", "4-0", "6-3", "1-1", "7-0", "4-4", "2-0", "9-2", "2-1", "3-2", "6-5", "6-6", "9-6", "8-0", "1-0", "3-0", "5-1", "7-6", "0-0", "3-3", "9-4", "7-1", "7-4", "9-0", "7-2", "4-1", "5-4", "7-7", "5-3", "4-2", "6-2", "8-6", "5-2", "2-2", "7-5", "8-5", "7-3"], "seal": {"hash": "77c5b12340d263e34a199bd1bcae6a2ed74b3d90fd029887eadb53b326df6e97", "secret": "7f5c7ef9139622332eea2cd6ee369b796e6d1eb35891fe285481d0de2fb6fae1", "entropy": []}}, "secret": "c2249aa9fcf05c545cf9611ccd03affdc264d9dea461ce4167e20c15a311157f"}');
INSERT INTO "events" VALUES('6vtx5lwsakv5r72b',6,'{"kind": "moved", "at": 1798759639.417495, "move": "1:9-7>M"}');
INSERT INTO "events" VALUES('6vtx5lwsakv5r72b',7,'{"kind": "moved", "at": 1798759639.4508348, "move": "0:8-7>M"}');
INSERT INTO "events" VALUES('6vtx5lwsakv5r72b',8,'{"kind": "moved", "at": 1798759639.4752984, "move": "1:9-3>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',1,'{"kind": "opened", "at": 1798759639.7174284, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 1}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "7551188917", "start": "full", "friends": false, "locked": false, "family": "wdyyrrhgnq3zhbdg", "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "050287a6922a9db1d026f3993a24356d3adb62fe1f559a4ae40ed6d0dbd657e8", "request": 142941020160921873, "digest": 1150960109440243415}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',2,'{"kind": "sat", "at": 1798759639.7210078, "seat": 0, "name": "Ana", "entropy": [], "browser": "member:wdyyrrhgnq3zhbdg:0", "token": "6bef8e64dffa2194da27e9374327906ca45520e5fa8f9f02ce156b77349d818a"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',3,'{"kind": "sat", "at": 1798759639.7371738, "seat": 1, "name": "Luis", "entropy": [], "browser": "member:wdyyrrhgnq3zhbdg:1", "token": "c7fdf9ecfb385f86053a3a35fc7e25eb33346a3dac4f21d99db86300f89aec7e", "request": 87136630433681372, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',4,'{"kind": "set", "at": 1798759639.7374713, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',5,'{"kind": "dealt", "at": 1798759639.7410352, "round": {"first": 1, "hands": [["3-2", "7-3", "4-4", "9-0", "4-2", "6-4", "6-5"], ["9-5", "5-5", "8-4", "7-6", "7-2", "4-3", "7-0"]], "boneyard": ["8-5", "9-1", "1-1", "3-3", "3-0", "8-8", "2-1", "1-0", "0-0", "3-1", "4-0", "9-2", "6-1", "6-0", "6-3", "8-3", "2-2", "5-2", "2-0", "9-6", "8-1", "4-1", "7-4", "8-2", "7-7", "9-7", "5-3", "9-8", "8-0", "5-4", "6-2", "5-1", "9-3", "8-6", "7-1", "5-0", "8-7", "7-5", "6-6", "9-4"], "seal": {"hash": "a693bd9ec6042fa3cd135a1939e0892683722accdf9dc5f2b81aa8a0c10860e4", "secret": "050287a6922a9db1d026f3993a24356d3adb62fe1f559a4ae40ed6d0dbd657e8", "entropy": []}}, "secret": "e7cff9ed205772af79cf59cfb2086f36721d5b45621d1b6fd2d374c59a923ec9"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',6,'{"kind": "moved", "at": 1798759639.7763004, "move": "1:9-5>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',7,'{"kind": "moved", "at": 1798759639.8079004, "move": "0:9-0>0"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',8,'{"kind": "moved", "at": 1798759639.8435318, "move": "1:5-5>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',9,'{"kind": "moved", "at": 1798759639.8644187, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',10,'{"kind": "moved", "at": 1798759639.8901513, "move": "1:8-5>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',11,'{"kind": "moved", "at": 1798759639.9229946, "move": "0:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',12,'{"kind": "moved", "at": 1798759639.947111, "move": "0:9-1>M"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',13,'{"kind": "moved", "at": 1798759639.9726512, "move": "1:8-4>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',14,'{"kind": "moved", "at": 1798759639.9996724, "move": "0:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',15,'{"kind": "moved", "at": 1798759640.0401323, "move": "0:1-1>M"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',16,'{"kind": "moved", "at": 1798759640.0715652, "move": "0:pass"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',17,'{"kind": "moved", "at": 1798759640.1117258, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',18,'{"kind": "moved", "at": 1798759640.142703, "move": "0:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',19,'{"kind": "moved", "at": 1798759640.1758254, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',20,'{"kind": "moved", "at": 1798759640.2191079, "move": "0:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',21,'{"kind": "moved", "at": 1798759640.248461, "move": "0:2-1>M"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',22,'{"kind": "moved", "at": 1798759640.2835948, "move": "1:4-3>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',23,'{"kind": "moved", "at": 1798759640.3236358, "move": "0:3-0>0"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',24,'{"kind": "moved", "at": 1798759640.3725238, "move": "1:7-2>M"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',25,'{"kind": "moved", "at": 1798759640.4177756, "move": "0:7-3>M"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',26,'{"kind": "moved", "at": 1798759640.4553385, "move": "1:3-3>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',27,'{"kind": "moved", "at": 1798759640.4974349, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',28,'{"kind": "moved", "at": 1798759640.543491, "move": "0:3-2>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',29,'{"kind": "moved", "at": 1798759640.5868132, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',30,'{"kind": "moved", "at": 1798759640.6307187, "move": "0:4-2>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',31,'{"kind": "moved", "at": 1798759640.6677103, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',32,'{"kind": "moved", "at": 1798759640.7043908, "move": "1:3-1>M"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',33,'{"kind": "moved", "at": 1798759640.756197, "move": "0:4-4>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',34,'{"kind": "moved", "at": 1798759640.784601, "move": "0:6-4>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',35,'{"kind": "moved", "at": 1798759640.818407, "move": "1:7-6>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',36,'{"kind": "moved", "at": 1798759640.861214, "move": "0:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',37,'{"kind": "moved", "at": 1798759640.9105, "move": "1:7-0>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',38,'{"kind": "moved", "at": 1798759640.9675007, "move": "0:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',39,'{"kind": "moved", "at": 1798759641.0188067, "move": "1:0-0>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',40,'{"kind": "moved", "at": 1798759641.0720768, "move": "1:1-0>1"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',41,'{"kind": "moved", "at": 1798759641.1152506, "move": "0:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',42,'{"kind": "moved", "at": 1798759641.1573596, "move": "0:6-1>M"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',43,'{"kind": "moved", "at": 1798759641.2133949, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',44,'{"kind": "moved", "at": 1798759641.2650757, "move": "1:6-0>M"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',45,'{"kind": "moved", "at": 1798759641.3132212, "move": "0:4-0>M"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',46,'{"kind": "moved", "at": 1798759641.3446615, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',47,'{"kind": "moved", "at": 1798759641.3718443, "move": "1:6-3>0"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',48,'{"kind": "moved", "at": 1798759641.429213, "move": "0:6-5>0"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',49,'{"kind": "moved", "at": 1798759641.4715562, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',50,'{"kind": "moved", "at": 1798759641.5079546, "move": "0:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',51,'{"kind": "moved", "at": 1798759641.5508497, "move": "1:draw"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',52,'{"kind": "moved", "at": 1798759641.5811133, "move": "1:5-2>0"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',53,'{"kind": "moved", "at": 1798759641.610664, "move": "0:2-2>0"}');
INSERT INTO "events" VALUES('ulrjl2hq4shlkucm',54,'{"kind": "moved", "at": 1798759641.646351, "move": "0:9-2>0", "scores": [0, 27]}');
INSERT INTO "events" VALUES('uuehd3dnv372z3gw',1,'{"kind": "opened", "at": 1798759641.7367353, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 1}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "5989939943", "start": "full", "friends": false, "locked": false, "family": "wdyyrrhgnq3zhbdg", "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "person", "name": null, "colour": "blue"}], "secret": "00758a5dfe795405101186f4207510cbeee2b9690db5199b6f3995e09b7cdafc", "request": 378426778999761812, "digest": 1150960109440243415}');
INSERT INTO "events" VALUES('uuehd3dnv372z3gw',2,'{"kind": "sat", "at": 1798759641.7371206, "seat": 0, "name": "Ana", "entropy": [], "browser": "member:wdyyrrhgnq3zhbdg:0", "token": "621de3ec29ab06fcc391c3558d5fea5de7e21ba07f23c909645f6643dfd93476"}');
INSERT INTO "events" VALUES('uuehd3dnv372z3gw',3,'{"kind": "sat", "at": 1798759641.7725968, "seat": 1, "name": "Luis", "entropy": [], "browser": "member:wdyyrrhgnq3zhbdg:1", "token": "76f8cfc73c38bde9d69ddac5ea9a8ba124ca14bd6d942f8227dd6e270d5b4cf3", "request": 779036841244885581, "digest": 1124584366793438298}');
INSERT INTO "events" VALUES('uuehd3dnv372z3gw',4,'{"kind": "set", "at": 1798759641.7739093, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('uuehd3dnv372z3gw',5,'{"kind": "dealt", "at": 1798759641.7746532, "round": {"first": 1, "hands": [["8-5", "3-2", "9-6", "6-4", "2-1", "7-2", "0-0"], ["8-2", "7-7", "5-5", "7-4", "6-2", "4-2", "7-3"]], "boneyard": ["4-1", "9-4", "5-1", "8-3", "4-0", "3-1", "7-0", "6-1", "8-8", "2-2", "9-8", "6-6", "1-1", "9-0", "6-5", "7-1", "8-7", "9-1", "2-0", "5-2", "8-0", "9-7", "5-3", "6-3", "7-5", "4-4", "3-3", "6-0", "5-4", "5-0", "9-2", "7-6", "8-4", "9-5", "8-1", "3-0", "1-0", "9-3", "4-3", "8-6"], "seal": {"hash": "c21cecce9a6573b4a483d0349696d6dc4b42c9d65fc32bfeea52a66689a95b11", "secret": "00758a5dfe795405101186f4207510cbeee2b9690db5199b6f3995e09b7cdafc", "entropy": []}}, "secret": "c3687477e154e221de2f91e079a69b30534d86532e1b94f6c5cadff7d9561b51"}');
INSERT INTO "events" VALUES('uuehd3dnv372z3gw',6,'{"kind": "moved", "at": 1798759641.8314626, "move": "1:draw"}');
INSERT INTO "events" VALUES('uuehd3dnv372z3gw',7,'{"kind": "moved", "at": 1798759641.8857028, "move": "0:9-6>0"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',1,'{"kind": "opened", "at": 1798759642.1931963, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"rounds": 1}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": null, "start": "full", "friends": false, "locked": true, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": true, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": true, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "colour": "red"}, {"kind": "steady", "colour": "turquoise", "name": "Pi\u00f1a"}, {"kind": "steady", "colour": "orange", "name": "Coco"}, {"kind": "steady", "colour": "lilac", "name": "Nopal"}], "secret": "5b56f7a8ffaa9e19a20c43321316733f97210c21ec6fdf69e98d5a5bd7fc27b7"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',2,'{"kind": "sat", "at": 1798759642.193254, "seat": 0, "name": "Ana", "entropy": [], "browser": "member:wdyyrrhgnq3zhbdg:0", "token": null}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',3,'{"kind": "set", "at": 1798759642.1944263, "setup": {"options": {"teams": false, "set": 12, "hand": 15, "engine": "set-aside", "first_engine": 12, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',4,'{"kind": "dealt", "at": 1798759642.1953754, "round": {"first": 3, "hands": [["10-5", "12-4", "11-0", "8-5", "10-3", "9-8", "8-2", "10-4", "11-5", "9-1", "10-8", "12-11", "7-7", "11-9", "11-2"], ["6-2", "1-0", "4-0", "5-2", "0-0", "7-4", "12-6", "8-4", "11-7", "9-7", "5-4", "9-6", "11-1", "7-5", "7-0"], ["7-1", "12-0", "8-7", "7-2", "7-3", "4-4", "12-7", "6-5", "4-2", "12-2", "6-3", "9-4", "4-3", "6-1", "6-6"], ["11-6", "10-0", "8-6", "1-1", "5-3", "9-0", "8-8", "3-0", "4-1", "7-6", "2-2", "11-8", "11-3", "6-4", "12-9"]], "boneyard": ["2-0", "9-2", "10-2", "9-5", "2-1", "10-10", "3-2", "11-4", "10-7", "10-1", "12-10", "10-6", "12-8", "5-0", "3-1", "5-1", "5-5", "10-9", "12-1", "11-10", "9-3", "8-3", "9-9", "6-0", "8-1", "12-3", "3-3", "8-0", "12-5", "11-11"], "seal": {"hash": "4b0eed6b2d7c737589acdec9075fd5810e38ec08064066e3544b92a56b205d47", "secret": "5b56f7a8ffaa9e19a20c43321316733f97210c21ec6fdf69e98d5a5bd7fc27b7", "entropy": []}}, "secret": "3e1d924d97783695efadadb23b584c8ea607c73df1fd83a778cc7656375d1bb5"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',5,'{"kind": "moved", "at": 1798759642.2111225, "move": "3:12-9>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',6,'{"kind": "moved", "at": 1798759642.3203995, "move": "0:12-4>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',7,'{"kind": "moved", "at": 1798759642.3737433, "move": "1:8-4>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',8,'{"kind": "moved", "at": 1798759642.4097152, "move": "2:8-7>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',9,'{"kind": "moved", "at": 1798759642.4204285, "move": "3:7-6>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',10,'{"kind": "moved", "at": 1798759642.4763188, "move": "0:12-11>0"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',11,'{"kind": "moved", "at": 1798759642.5078118, "move": "1:12-6>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',12,'{"kind": "moved", "at": 1798759642.5464303, "move": "2:6-5>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',13,'{"kind": "moved", "at": 1798759642.5632145, "move": "3:5-3>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',14,'{"kind": "moved", "at": 1798759642.6434777, "move": "0:11-9>0"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',15,'{"kind": "moved", "at": 1798759642.6737375, "move": "1:9-6>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',16,'{"kind": "moved", "at": 1798759642.6958802, "move": "2:7-3>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',17,'{"kind": "moved", "at": 1798759642.7065253, "move": "3:9-0>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',18,'{"kind": "moved", "at": 1798759642.7869823, "move": "0:9-8>0"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',19,'{"kind": "moved", "at": 1798759642.8044176, "move": "1:7-5>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',20,'{"kind": "moved", "at": 1798759642.8258412, "move": "2:12-7>2"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',21,'{"kind": "moved", "at": 1798759642.8384948, "move": "3:3-0>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',22,'{"kind": "moved", "at": 1798759642.8984215, "move": "0:8-5>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',23,'{"kind": "moved", "at": 1798759642.9097042, "move": "1:9-7>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',24,'{"kind": "moved", "at": 1798759642.9241197, "move": "2:7-1>2"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',25,'{"kind": "moved", "at": 1798759642.9450226, "move": "3:11-3>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',26,'{"kind": "moved", "at": 1798759643.0257578, "move": "0:8-2>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',27,'{"kind": "moved", "at": 1798759643.084057, "move": "1:11-7>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',28,'{"kind": "moved", "at": 1798759643.1037776, "move": "2:7-2>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',29,'{"kind": "moved", "at": 1798759643.1216164, "move": "3:11-8>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',30,'{"kind": "moved", "at": 1798759643.156913, "move": "0:7-7>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',31,'{"kind": "moved", "at": 1798759643.2043536, "move": "0:draw"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',32,'{"kind": "moved", "at": 1798759643.2319713, "move": "1:7-4>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',33,'{"kind": "moved", "at": 1798759643.2605574, "move": "2:9-4>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',34,'{"kind": "moved", "at": 1798759643.2800245, "move": "3:8-8>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',35,'{"kind": "moved", "at": 1798759643.2937872, "move": "3:8-6>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',36,'{"kind": "moved", "at": 1798759643.329725, "move": "0:9-1>M"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',37,'{"kind": "moved", "at": 1798759643.3491426, "move": "1:11-1>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',38,'{"kind": "moved", "at": 1798759643.3628411, "move": "2:6-1>2"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',39,'{"kind": "moved", "at": 1798759643.3931174, "move": "3:6-4>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',40,'{"kind": "moved", "at": 1798759643.450303, "move": "0:10-8>0"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',41,'{"kind": "moved", "at": 1798759643.4636, "move": "1:1-0>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',42,'{"kind": "moved", "at": 1798759643.4811842, "move": "2:6-6>2"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',43,'{"kind": "moved", "at": 1798759643.5002246, "move": "2:6-3>2"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',44,'{"kind": "moved", "at": 1798759643.518632, "move": "3:4-1>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',45,'{"kind": "moved", "at": 1798759643.5757706, "move": "0:10-5>0"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',46,'{"kind": "moved", "at": 1798759643.5833914, "move": "1:0-0>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',47,'{"kind": "moved", "at": 1798759643.5844102, "move": "1:4-0>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',48,'{"kind": "moved", "at": 1798759643.5937119, "move": "2:4-3>2"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',49,'{"kind": "moved", "at": 1798759643.6047125, "move": "3:1-1>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',50,'{"kind": "moved", "at": 1798759643.6066914, "move": "3:draw"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',51,'{"kind": "moved", "at": 1798759643.635758, "move": "0:draw"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',52,'{"kind": "moved", "at": 1798759643.645237, "move": "1:draw"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',53,'{"kind": "moved", "at": 1798759643.6495354, "move": "2:draw"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',54,'{"kind": "moved", "at": 1798759643.6616874, "move": "2:2-1>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',55,'{"kind": "moved", "at": 1798759643.663844, "move": "3:2-2>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',56,'{"kind": "moved", "at": 1798759643.6673417, "move": "3:9-2>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',57,'{"kind": "moved", "at": 1798759643.6927667, "move": "0:11-5>0"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',58,'{"kind": "moved", "at": 1798759643.7035456, "move": "1:5-4>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',59,'{"kind": "moved", "at": 1798759643.7116652, "move": "2:4-4>2"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',60,'{"kind": "moved", "at": 1798759643.7266445, "move": "2:4-2>2"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',61,'{"kind": "moved", "at": 1798759643.7296724, "move": "3:draw"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',62,'{"kind": "moved", "at": 1798759643.755888, "move": "0:11-2>0"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',63,'{"kind": "moved", "at": 1798759643.760525, "move": "1:9-5>3"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',64,'{"kind": "moved", "at": 1798759643.765857, "move": "2:12-2>2"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',65,'{"kind": "moved", "at": 1798759643.7757728, "move": "3:draw"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',66,'{"kind": "moved", "at": 1798759643.7890544, "move": "0:2-0>0"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',67,'{"kind": "moved", "at": 1798759643.7947643, "move": "1:5-2>1"}');
INSERT INTO "events" VALUES('xwbdj47sotw3y2yc',68,'{"kind": "moved", "at": 1798759643.8057945, "move": "2:12-0>2", "scores": [50, 15, 0, 52]}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',1,'{"kind": "opened", "at": 1798759644.46592, "setup": {"game": "mexican-train", "rules": 1, "rulebook": "standard", "options": {"set": 9, "hand": 7, "rounds": 2}, "round_options": {}, "face_up": false, "rated": false, "hints": false, "code": "5069942069", "start": "full", "friends": false, "locked": false, "family": null, "pace": "instant", "clock": 0, "phrases_only": false, "talk_off": false, "call_every": 0, "paused": false, "repeats": 0, "host_plays": true, "wording": null, "guided": false, "deal": null, "practice_of": null, "daily": false, "last_round": false, "called": false, "rematch": null, "series": null}, "chairs": [{"kind": "person", "name": null, "colour": "red"}, {"kind": "steady", "name": "Atole", "colour": "blue"}], "secret": "be9cda3b93a4a7efc6175a4b1ea238c0fb748caac92654967aeadf66be717238", "request": 656440707779483176, "digest": 676498432226849029}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',2,'{"kind": "sat", "at": 1798759644.4662473, "seat": 0, "name": "Ana", "entropy": [], "browser": "9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "token": "2c342df86c4d03942e913f942071c2c3972144d3be8425b0452eacca5e68ccc7"}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',3,'{"kind": "set", "at": 1798759644.4664042, "setup": {"options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}}}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',4,'{"kind": "dealt", "at": 1798759644.4668808, "round": {"first": 0, "hands": [["4-2", "9-6", "2-1", "6-1", "5-1", "6-5", "6-0"], ["5-0", "7-2", "8-7", "7-1", "8-3", "6-4", "8-5"]], "boneyard": ["9-4", "0-0", "2-2", "8-4", "9-1", "7-3", "8-0", "7-4", "1-1", "3-2", "9-2", "2-0", "4-3", "5-3", "9-0", "4-4", "3-1", "7-6", "6-2", "5-2", "1-0", "7-0", "4-1", "9-8", "8-6", "6-3", "9-7", "9-3", "8-2", "3-0", "5-4", "8-1", "7-7", "7-5", "3-3", "9-5", "4-0", "8-8", "6-6", "5-5"], "seal": {"hash": "72cfa931ae05e7fbc10bac3957a499a9b0136ba8c79fe276a7283c0ebcbd83ad", "secret": "be9cda3b93a4a7efc6175a4b1ea238c0fb748caac92654967aeadf66be717238", "entropy": []}}, "secret": "bcb46255d830cca0552cf3b9648f2f4e306e85b440821acca0c1886077844ba3"}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',5,'{"kind": "moved", "at": 1798759644.4920738, "move": "0:9-6>0"}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',6,'{"kind": "moved", "at": 1798759644.4952111, "move": "1:draw"}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',7,'{"kind": "moved", "at": 1798759644.499534, "move": "1:9-4>1"}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',8,'{"kind": "took-back", "at": 1798759644.515159, "moves": 0}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',9,'{"kind": "set", "at": 1798759644.5225754, "setup": {"pace": "slow"}}');
INSERT INTO "events" VALUES('j6ajdlsllzcfjc5n',10,'{"kind": "moved", "at": 1798759644.5585773, "move": "0:9-6>0"}');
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
INSERT INTO "family_feats" VALUES('wdyyrrhgnq3zhbdg','aa0d6b4e6c0669cbf603c2f8110f169d','c616a42db86b09535d88494691c21b47',-14,1.79875964164635109899e+09,'{"kind": "longest-train", "game": "mexican-train", "rulebook": "standard", "options": {"set": 9}, "rounds": 0, "target": 0, "value": 14, "members": [1], "at": 1798759641.646351}');
INSERT INTO "family_feats" VALUES('wdyyrrhgnq3zhbdg','aa0d6b4e6c0669cbf603c2f8110f169d','63537284c55104e0384af4728a9389d3',-27,1.79875964164635109899e+09,'{"kind": "worst-round", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 0, "target": 0, "value": 27, "members": [1], "at": 1798759641.646351}');
INSERT INTO "family_feats" VALUES('wdyyrrhgnq3zhbdg','aa0d6b4e6c0669cbf603c2f8110f169d','ac43b0d995c692a9f33e3d1bb9401b07',0,1.79875964164635109899e+09,'{"kind": "lowest-game", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 1, "target": 0, "value": 0, "members": [0], "at": 1798759641.646351}');
INSERT INTO "family_feats" VALUES('wdyyrrhgnq3zhbdg','e5078cadfaf0db0630420bc7ed974ce1','08f6a1d685c18332582d65c31831bbd3',-44,1.79875964195124554635e+09,'{"kind": "worst-round", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 0, "target": 0, "value": 44, "members": [2], "at": 1798759641.9512455}');
INSERT INTO "family_feats" VALUES('wdyyrrhgnq3zhbdg','e5078cadfaf0db0630420bc7ed974ce1','1b2cb0b50e4c01c15c92c7d63e23ae40',9,1.79875964195124554635e+09,'{"kind": "lowest-game", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 2, "target": 0, "value": 9, "members": [0], "at": 1798759641.9512455}');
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
INSERT INTO "family_games" VALUES('wdyyrrhgnq3zhbdg','aa0d6b4e6c0669cbf603c2f8110f169d',1.79875964164635109899e+09,1,'ulrjl2hq4shlkucm','{"id": "aa0d6b4e6c0669cbf603c2f8110f169d", "source": "ulrjl2hq4shlkucm", "on_pad": false, "at": 1798759641.646351, "year": 2026, "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "rounds": 1, "cut_short": false, "face_up": false, "places": [{"seat": 0, "side": 0, "member": 0, "bot": false, "place": 1, "total": 0, "won": true, "scores": [0], "train": 7}, {"seat": 1, "side": 1, "member": 1, "bot": false, "place": 2, "total": 27, "won": false, "scores": [27], "train": 14}], "over": true, "struck": false}');
INSERT INTO "family_games" VALUES('wdyyrrhgnq3zhbdg','e5078cadfaf0db0630420bc7ed974ce1',1.79875964195124554635e+09,1,'abk2u6eby2xdteis','{"id": "e5078cadfaf0db0630420bc7ed974ce1", "source": "abk2u6eby2xdteis", "on_pad": true, "at": 1798759641.9512455, "year": 2026, "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "hand": 15, "engine": "set-aside", "first_engine": 12, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "rounds": 2, "cut_short": false, "face_up": false, "places": [{"seat": 0, "side": 0, "member": 0, "bot": false, "place": 1, "total": 9, "won": true, "scores": [0, 9], "train": 0}, {"seat": 1, "side": 1, "member": 1, "bot": false, "place": 2, "total": 31, "won": false, "scores": [31, 0], "train": 0}, {"seat": 2, "side": 2, "member": 2, "bot": false, "place": 3, "total": 56, "won": false, "scores": [12, 44], "train": 0}], "over": true, "struck": false}');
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
INSERT INTO "family_totals" VALUES('wdyyrrhgnq3zhbdg','{"stored": 2, "games": {"mexican-train": {"years": {"2026": {"played": {"0": 2, "1": 2, "2": 1}, "won": {"0": 2, "1": 0, "2": 0}}}, "ahead": {"0": {"1": 2, "2": 1}, "1": {"2": 1}}}}, "records": {"63537284c55104e0384af4728a9389d3": {"kind": "worst-round", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 0, "target": 0, "value": 27, "members": [1], "at": 1798759641.646351}, "ac43b0d995c692a9f33e3d1bb9401b07": {"kind": "lowest-game", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 1, "target": 0, "value": 0, "members": [0], "at": 1798759641.646351}, "c616a42db86b09535d88494691c21b47": {"kind": "longest-train", "game": "mexican-train", "rulebook": "standard", "options": {"set": 9}, "rounds": 0, "target": 0, "value": 14, "members": [1], "at": 1798759641.646351}, "1b2cb0b50e4c01c15c92c7d63e23ae40": {"kind": "lowest-game", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 2, "target": 0, "value": 9, "members": [0], "at": 1798759641.9512455}, "08f6a1d685c18332582d65c31831bbd3": {"kind": "worst-round", "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "engine": "set-aside", "engine_order": "down", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "top_double": false, "objective": "points", "wins": 0, "out_bonus": 0, "open_penalty": 0}, "rounds": 0, "target": 0, "value": 44, "members": [2], "at": 1798759641.9512455}}, "games_compared": {"c616a42db86b09535d88494691c21b47": 1, "63537284c55104e0384af4728a9389d3": 1, "ac43b0d995c692a9f33e3d1bb9401b07": 1, "08f6a1d685c18332582d65c31831bbd3": 1, "1b2cb0b50e4c01c15c92c7d63e23ae40": 1}}');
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
INSERT INTO "finishes" VALUES('40a56ff5ac57303b108ab1b5c21cb13c',0,'9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','Ana',NULL,0,1,0,1,0,'{"skill": 1629.1686888874212, "doubt": 212.46229136271685, "matches": 1}');
INSERT INTO "finishes" VALUES('40a56ff5ac57303b108ab1b5c21cb13c',1,'ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','Luis',NULL,1,3,76,0,0,'{"skill": 1299.5121540648424, "doubt": 202.65406913692635, "matches": 1}');
INSERT INTO "finishes" VALUES('40a56ff5ac57303b108ab1b5c21cb13c',2,NULL,'Café','easy',2,2,30,0,0,'null');
INSERT INTO "finishes" VALUES('be9e59139290b71fed6f1f82c12465c8',0,'9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c','Ana',NULL,0,1,9,1,0,'null');
INSERT INTO "finishes" VALUES('be9e59139290b71fed6f1f82c12465c8',1,'ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999','Luis',NULL,1,2,0,0,0,'null');
INSERT INTO "finishes" VALUES('aa0d6b4e6c0669cbf603c2f8110f169d',0,'member:wdyyrrhgnq3zhbdg:0','Ana',NULL,0,1,0,1,0,'null');
INSERT INTO "finishes" VALUES('aa0d6b4e6c0669cbf603c2f8110f169d',1,'member:wdyyrrhgnq3zhbdg:1','Luis',NULL,1,2,27,0,0,'null');
CREATE TABLE holders (
	paper_id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	PRIMARY KEY (paper_id, "key"), 
	FOREIGN KEY(paper_id) REFERENCES papers (id) ON DELETE CASCADE
);
INSERT INTO "holders" VALUES('eoxtrzyqv3ahl3hg','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('eoxtrzyqv3ahl3hg','42cda2e49c69886225292cdead9ad4caf0aa55af75cc9c40bab01e146832596c');
INSERT INTO "holders" VALUES('eoxtrzyqv3ahl3hg','af76ed761ecdfaacc1ad2a009f7d44d76c245a684456dadc0a0003e15e0298aa');
INSERT INTO "holders" VALUES('oeucq3htoaumi74a','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('oeucq3htoaumi74a','52cb392937884c672d5d279ee23b03c7495caadb713eda9c0482eea4de531f6c');
INSERT INTO "holders" VALUES('cjatbssufhkm3uv4','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('cjatbssufhkm3uv4','c15e54d2588b10c4bbf2c74c8d6a5d6023974bc9d26e0635330b443618d20b6d');
INSERT INTO "holders" VALUES('x4noh6guuzriokol','5eda58bcd9604fa1961321e1a2f7fe5bcc9cbc89d0be5115f0733ddb1e4deb12');
INSERT INTO "holders" VALUES('x4noh6guuzriokol','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999');
INSERT INTO "holders" VALUES('x4noh6guuzriokol','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c');
INSERT INTO "holders" VALUES('x4noh6guuzriokol','table:6vtx5lwsakv5r72b');
INSERT INTO "holders" VALUES('wdyyrrhgnq3zhbdg','c825f8495fa5624bfb824b45e911de70449f3c078ba72b83e57091cff4944f93');
INSERT INTO "holders" VALUES('wdyyrrhgnq3zhbdg','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c');
INSERT INTO "holders" VALUES('wdyyrrhgnq3zhbdg','78b1e344c8d91ed8ba44f298ff61df17483c457f18d20a2bd961e8621fdf67bf');
INSERT INTO "holders" VALUES('wdyyrrhgnq3zhbdg','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999');
INSERT INTO "holders" VALUES('abk2u6eby2xdteis','issued:wdyyrrhgnq3zhbdg:0');
INSERT INTO "holders" VALUES('abk2u6eby2xdteis','6586433e71d0e864886932f3d28b01057c88259105fa785c66d08f99fb32ef68');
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
INSERT INTO "matches" VALUES('40a56ff5ac57303b108ab1b5c21cb13c',1.79875963800707578659e+09,'mexican-train','standard','{"teams": false, "set": 9, "hand": 4, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}',2,1,0);
INSERT INTO "matches" VALUES('be9e59139290b71fed6f1f82c12465c8',1.79875963835067534443e+09,'dominoes','block','{"teams": false, "target": 100, "hand": 2, "drawing": false, "reserve": 0, "fives": false, "forced_lead": "always", "next_lead": "rotate", "award": "difference", "capicua": 0, "pass_bonus": 0, "block": "sides", "block_tie": "nobody"}',1,0,0);
INSERT INTO "matches" VALUES('aa0d6b4e6c0669cbf603c2f8110f169d',1.79875964164635109899e+09,'mexican-train','standard','{"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}',1,0,0);
CREATE TABLE milestones (
	name VARCHAR(32) NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "milestones" VALUES('lobbies-expire',1.7987596299692676067e+09);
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
INSERT INTO "papers" VALUES('eoxtrzyqv3ahl3hg','pad',NULL,11,1.79875963872894859309e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "hand": 15, "engine": "set-aside", "first_engine": 12, "engine_order": "down", "rounds": 5, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "=Rosa", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Bego\u00f1a", "start": 31, "joined": 1, "left": null, "starts_last": false}], "scores": [[0, 31, 12, null], [17, 0, 44, 9]], "tallying": false, "first": 1, "stop_after": null, "title": "", "earlier": [{"scores": {"length": 0}}, {"scores": {"length": 1, "0": {"length": 3, "1": null}}}, {"scores": {"length": 1, "0": {"length": 3, "2": null}}}, {"players": {"length": 3}, "scores": {"length": 1, "0": {"length": 3}}}, {"scores": {"length": 1}}, {"scores": {"length": 2, "1": {"length": 4, "1": null}}}, {"scores": {"length": 2, "1": {"length": 4, "2": null}}}, {"scores": {"length": 2, "1": {"length": 4, "3": null}}}, {"scores": {"length": 2, "1": {"length": 4, "0": 7}}}], "in_family": null}','[[556050312050856817, 370755478761575750], [249133391022650898, 815078263103066045]]');
INSERT INTO "papers" VALUES('oeucq3htoaumi74a','club',NULL,26,1.79875963950947356222e+09,'{"title": "Los Martes", "members": [{"name": "Ana", "also": [], "active": true, "respelt": false}, {"name": "Luis", "also": [], "active": true, "respelt": false}, {"name": "Jos\u00e9", "also": [], "active": true, "respelt": false}, {"name": "Chelo", "also": [], "active": true, "respelt": false}, {"name": "Guille", "also": ["Memo"], "active": true, "respelt": true}], "seasons": [{"title": "2026", "began": 0.0}], "needs": {}, "pairs": []}','[[342416359268526101, 360304943871816128]]');
INSERT INTO "papers" VALUES('cjatbssufhkm3uv4','night','oeucq3htoaumi74a',22,1.79875963937245678904e+09,'{"title": "Martes de domin\u00f3", "date": 1798759638.835554, "game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "size": 2, "rated": true, "people": [{"name": "Ana", "left": false, "written": null, "partner": null, "partner_chosen": false, "member": null, "usual": {"table": null, "beside": [], "apart": []}, "absent_helpers": [], "tonight": null, "set_among": 0}, {"name": "Luis", "left": false, "written": null, "partner": null, "partner_chosen": false, "member": null, "usual": {"table": null, "beside": [], "apart": []}, "absent_helpers": [], "tonight": null, "set_among": 0}, {"name": "Jos\u00e9", "left": false, "written": null, "partner": null, "partner_chosen": false, "member": null, "usual": {"table": null, "beside": [], "apart": []}, "absent_helpers": [], "tonight": null, "set_among": 0}, {"name": "Chelo", "left": false, "written": null, "partner": null, "partner_chosen": false, "member": null, "usual": {"table": null, "beside": [], "apart": []}, "absent_helpers": [], "tonight": null, "set_among": 0}], "games": [{"how": "standing", "tables": [{"number": 1, "pad": "rk26xnnc6h6k5wb4", "people": [0, 1], "top": false, "card": null, "screen": null}, {"number": 2, "pad": "xi74racmpzo4u7ct", "people": [2, 3], "top": false, "card": {"totals": [40, 10], "rounds": 1, "stays": [{"start": null, "joined": 0, "left": null}, {"start": null, "joined": 0, "left": null}]}, "screen": null}], "out": [], "last_round": false, "vacated": {}}, {"how": "mix", "tables": [{"number": 1, "pad": "x4noh6guuzriokol", "people": [0, 2], "top": false, "card": null, "screen": {"table": "6vtx5lwsakv5r72b", "browsers": ["ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c"], "portraits": {}, "opened": true, "seen": 0, "over": false}}, {"number": 2, "pad": "pyzutpeaideljh2a", "people": [3, 1], "top": false, "card": null, "screen": null}], "out": [], "last_round": false, "vacated": {}}], "finished": false, "seed": 2498389013, "zone": null, "began": 1798759638.896461}','[[133771911843686150, 313187953857210428]]');
INSERT INTO "papers" VALUES('rk26xnnc6h6k5wb4','pad','cjatbssufhkm3uv4',3,1.79875963896321439746e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Luis", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [[0, 23]], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [{"scores": {"length": 0}}, {"scores": {"length": 1, "0": {"length": 2, "1": null}}}], "in_family": null}','[]');
INSERT INTO "papers" VALUES('xi74racmpzo4u7ct','pad','cjatbssufhkm3uv4',2,1798759638.98967,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Chelo", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [], "in_family": null}','[]');
INSERT INTO "papers" VALUES('x4noh6guuzriokol','pad','cjatbssufhkm3uv4',5,1.79875963937144517897e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Jos\u00e9", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [], "in_family": null}','[]');
INSERT INTO "papers" VALUES('pyzutpeaideljh2a','pad','cjatbssufhkm3uv4',3,1.79875963915004181861e+09,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 9, "hand": 7, "engine": "set-aside", "first_engine": 9, "engine_order": "down", "rounds": 1, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Chelo", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Luis", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [[15, 0]], "tallying": false, "first": 0, "stop_after": null, "title": "", "earlier": [{"scores": {"length": 0}}, {"scores": {"length": 1, "0": {"length": 2, "1": null}}}], "in_family": null}','[]');
INSERT INTO "papers" VALUES('wdyyrrhgnq3zhbdg','family',NULL,11,1.79875964386585974691e+09,'{"title": "Los Garc\u00eda", "members": [{"name": "Ana", "also": [], "active": true, "respelt": false, "number": 0, "link": "I_AqAKNXykwD9RLC5bbQM1", "address": null, "devices": [{"keys": ["9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c", "c825f8495fa5624bfb824b45e911de70449f3c078ba72b83e57091cff4944f93"], "at": 1798759639.5866795, "subscription": null, "arrival": 0, "seen": 0, "last_notice": null}], "shut_out": [], "notices": [], "settings": {"theme": "dark", "size": "large", "sound": false}}, {"name": "Luis", "also": [], "active": true, "respelt": false, "number": 1, "link": "g1rGvzG008N3gdUNr4Ukiw", "address": "http://127.0.0.1:44455", "devices": [{"keys": ["ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999", "78b1e344c8d91ed8ba44f298ff61df17483c457f18d20a2bd961e8621fdf67bf"], "at": 1798759639.6638753, "subscription": null, "arrival": 1, "seen": 0, "last_notice": null}], "shut_out": [], "notices": [{"number": 1, "kind": "link", "by": null, "at": 1798759639.6637895}], "settings": {"language": "es", "deck": "standard"}}, {"name": "Chelo", "also": [], "active": true, "respelt": false, "number": 2, "link": "ArbZ-XL4BoJpTaWWX_ZwPM", "address": null, "devices": [], "shut_out": [], "notices": [], "settings": {}}], "organiser": 0, "knocks": [], "follow_ups": [], "people_at_table": [], "rules": {}, "zone": "America/Mexico_City", "weekly": {"day": 6, "time": "16:00", "zone": "America/Mexico_City"}, "weekly_changes": 1, "call": null}','[[353928667043283456, 78074703824003420], [315850790727023390, 239177625726253725]]');
INSERT INTO "papers" VALUES('abk2u6eby2xdteis','pad','wdyyrrhgnq3zhbdg',3,1798759641.97382,'{"game": "mexican-train", "rulebook": "standard", "options": {"teams": false, "set": 12, "hand": 15, "engine": "set-aside", "first_engine": 12, "engine_order": "down", "rounds": 2, "opening": "one", "own_first": false, "mexican_start": "any-time", "markers": "auto", "marker_on": "pass", "marker_off": "own-train", "doubles": "cover", "draws": "per-turn", "out_on_double": false, "last_tile": 0, "catch_window": "until-out", "blank_side": 0, "double_blank": 0, "doubles_twice": false, "ties": "shared", "chicken_foot": "off", "top_double": false, "free_pass": false, "objective": "points", "wins": 0, "whistle": false, "wild_blank": false, "out_bonus": 0, "open_penalty": 0}, "players": [{"name": "Ana", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Luis", "start": 0, "joined": 0, "left": null, "starts_last": false}, {"name": "Chelo", "start": 0, "joined": 0, "left": null, "starts_last": false}], "scores": [[0, 31, 12], [9, 0, 44]], "tallying": false, "first": 2, "stop_after": null, "title": "", "earlier": [], "in_family": {"result": "e5078cadfaf0db0630420bc7ed974ce1", "names": {"ana": 0, "luis": 1, "chelo": 2}}}','[[1041934780673533688, 798457231926266602]]');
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
INSERT INTO "processes" VALUES('ced903facd037337',1.79875964304991149906e+09);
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
INSERT INTO "pushes" VALUES('member:wdyyrrhgnq3zhbdg:1','uuehd3dnv372z3gw turn 1',1.79875964188570284848e+09,1.79875966188570284845e+09,'uuehd3dnv372z3gw',NULL);
CREATE TABLE racks (
	table_id VARCHAR(32) NOT NULL, 
	person INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, person), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "racks" VALUES('hyenps27tzxrbjol',1,'{"round": 1, "plan": ["3-0", "3-1", "4-1"], "spares": ["9-7", "9-1"]}');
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
	seat INTEGER NOT NULL, over BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, "key", seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('hyenps27tzxrbjol','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('hyenps27tzxrbjol','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('jv4ipk3ldzevpncn','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('jv4ipk3ldzevpncn','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('jv4ipk3ldzevpncn','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',2,0);
INSERT INTO "seats" VALUES('pohyy5xfiyo5zd4s','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('pohyy5xfiyo5zd4s','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('pkdkaxghg5z3ebnd','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('pkdkaxghg5z3ebnd','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',1,0);
INSERT INTO "seats" VALUES('ps3fcpk4qdjvc463','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('ps3fcpk4qdjvc463','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',1,0);
INSERT INTO "seats" VALUES('6cjnsc3xojov7tz2','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('6cjnsc3xojov7tz2','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('6cjnsc3xojov7tz2','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',2,0);
INSERT INTO "seats" VALUES('khgmgkbhzvf7j6zg','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('khgmgkbhzvf7j6zg','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',2,0);
INSERT INTO "seats" VALUES('zzjyg5cx6icy6ge2','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,1);
INSERT INTO "seats" VALUES('zzjyg5cx6icy6ge2','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,1);
INSERT INTO "seats" VALUES('6xpmxai4hovxofzb','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('6xpmxai4hovxofzb','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,0);
INSERT INTO "seats" VALUES('j5b6sgmk7vauqrzy','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,1);
INSERT INTO "seats" VALUES('j5b6sgmk7vauqrzy','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',1,1);
INSERT INTO "seats" VALUES('z5i3tmidtgqfn5rc','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
INSERT INTO "seats" VALUES('6vtx5lwsakv5r72b','ac26c8e26c51476fd81d2f1cd93a56bd8f6522551faa1ee0f96bc24b7b275999',0,0);
INSERT INTO "seats" VALUES('6vtx5lwsakv5r72b','1454ef6acf326820a096e7ac4fbbccd6867d4c47aa3a10d38f19e6717776930c',1,0);
INSERT INTO "seats" VALUES('ulrjl2hq4shlkucm','member:wdyyrrhgnq3zhbdg:0',0,1);
INSERT INTO "seats" VALUES('ulrjl2hq4shlkucm','member:wdyyrrhgnq3zhbdg:1',1,1);
INSERT INTO "seats" VALUES('uuehd3dnv372z3gw','member:wdyyrrhgnq3zhbdg:0',0,0);
INSERT INTO "seats" VALUES('uuehd3dnv372z3gw','member:wdyyrrhgnq3zhbdg:1',1,0);
INSERT INTO "seats" VALUES('j6ajdlsllzcfjc5n','9a022599dbd64fd5c50c17261e9922be3e166ceedb105b71d44d1ebf69013f0c',0,0);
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
INSERT INTO "tables" VALUES('hyenps27tzxrbjol',35,1.79875963141528415678e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Luis","Piña"],"empty":[],"replaced":[],"round":2,"rounds":2,"finished":1,"totals":[36,0,20],"waiting":[0],"over":false,"winners":[],"practice":false}','5380297117');
INSERT INTO "tables" VALUES('jv4ipk3ldzevpncn',17,1.79875963199583268161e+09,NULL,'{"game":"mexican-train","rulebook":"wild","guided":false,"rated":false,"family":null,"names":["Ana","Luis","Rosa María"],"empty":[],"replaced":[],"round":1,"rounds":2,"finished":0,"totals":[0,0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','0408509773');
INSERT INTO "tables" VALUES('pohyy5xfiyo5zd4s',37,1.79875963299969577786e+09,NULL,'{"game":"dominoes","rulebook":"all-fives","guided":false,"rated":false,"family":null,"names":["Ana","Luis"],"empty":[],"replaced":[],"round":2,"rounds":null,"finished":1,"totals":[50,15],"waiting":[0],"over":false,"winners":[],"practice":false}','5400455058');
INSERT INTO "tables" VALUES('pkdkaxghg5z3ebnd',15,1.79875963334910416607e+09,NULL,'{"game":"conquian","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Rosa María"],"empty":[],"replaced":[],"round":1,"rounds":null,"finished":0,"totals":[0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','5814184484');
INSERT INTO "tables" VALUES('ps3fcpk4qdjvc463',7,1.79875963346298503881e+09,1.79936443346298503877e+09,'{"game":"dominoes","rulebook":"draw","guided":false,"rated":true,"family":null,"names":["Ana","Rosa María"],"empty":[],"replaced":[],"round":1,"rounds":null,"finished":0,"totals":[0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','4813904831');
INSERT INTO "tables" VALUES('6cjnsc3xojov7tz2',27,1.79875963521334552761e+09,NULL,'{"game":"loteria","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Luis","Rosa María"],"empty":[],"replaced":[],"round":1,"rounds":2,"finished":0,"totals":[0,0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','4501657297');
INSERT INTO "tables" VALUES('khgmgkbhzvf7j6zg',11,1.79875963536095094682e+09,NULL,'{"game":"mexican-train","rulebook":"club","guided":false,"rated":false,"family":null,"names":["Ana","Flan","Luis"],"empty":[],"replaced":[],"round":0,"rounds":2,"finished":0,"totals":[0,0,0],"waiting":[],"over":false,"winners":[],"practice":false}','1806782521');
INSERT INTO "tables" VALUES('zzjyg5cx6icy6ge2',125,1.79875963800707578659e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":true,"family":null,"names":["Ana","Luis","Café"],"empty":[],"replaced":[],"round":2,"rounds":2,"finished":2,"totals":[0,76,30],"waiting":[],"over":true,"winners":[0],"practice":false}','4139728000');
INSERT INTO "tables" VALUES('j5b6sgmk7vauqrzy',11,1.79875963838793396943e+09,NULL,'{"game":"dominoes","rulebook":"block","guided":false,"rated":false,"family":null,"names":["Ana","Luis"],"empty":[],"replaced":[],"round":1,"rounds":null,"finished":1,"totals":[9,0],"waiting":[],"over":true,"winners":[0],"practice":false}','3786418299');
INSERT INTO "tables" VALUES('6xpmxai4hovxofzb',3,1.79875963841229438789e+09,NULL,'{"game":"dominoes","rulebook":"block","guided":false,"rated":false,"family":null,"names":["Ana","Luis"],"empty":[],"replaced":[],"round":0,"rounds":null,"finished":0,"totals":[0,0],"waiting":[],"over":false,"winners":[],"practice":false}','6237361232');
INSERT INTO "tables" VALUES('z5i3tmidtgqfn5rc',8,1.7987596384904425144e+09,1.79936443849044251444e+09,'{"game":"dominoes","rulebook":"block","guided":false,"rated":true,"family":null,"names":["Ana","Memo"],"empty":[],"replaced":[1],"round":1,"rounds":null,"finished":0,"totals":[0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','2918729534');
INSERT INTO "tables" VALUES('6vtx5lwsakv5r72b',8,1.79875963947529840473e+09,1.79936443947529840468e+09,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":true,"family":null,"names":["Ana","José"],"empty":[],"replaced":[],"round":1,"rounds":1,"finished":0,"totals":[0,0],"waiting":[0],"over":false,"winners":[],"practice":false}','0229664277');
INSERT INTO "tables" VALUES('ulrjl2hq4shlkucm',54,1.79875964164635109899e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":"wdyyrrhgnq3zhbdg","names":["Ana","Luis"],"empty":[],"replaced":[],"round":1,"rounds":1,"finished":1,"totals":[0,27],"waiting":[],"over":true,"winners":[0],"opened_at":1798759639.7174284,"seats":[{"name":"Ana","member":0},{"name":"Luis","member":1}],"awaited":[0,1],"practice":false}','7551188917');
INSERT INTO "tables" VALUES('uuehd3dnv372z3gw',7,1.79875964188570284848e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":"wdyyrrhgnq3zhbdg","names":["Ana","Luis"],"empty":[],"replaced":[],"round":1,"rounds":1,"finished":0,"totals":[0,0],"waiting":[1],"over":false,"winners":[],"opened_at":1798759641.7367353,"seats":[{"name":"Ana","member":0},{"name":"Luis","member":1}],"awaited":[1],"practice":false}','5989939943');
INSERT INTO "tables" VALUES('xwbdj47sotw3y2yc',68,1.79875964380579447744e+09,NULL,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Piña","Coco","Nopal"],"empty":[],"replaced":[],"round":1,"rounds":1,"finished":1,"totals":[50,15,0,52],"waiting":[],"over":true,"winners":[2],"practice":false,"daily":true}',NULL);
INSERT INTO "tables" VALUES('j6ajdlsllzcfjc5n',10,1.79875964455857729907e+09,1.79875964715857720368e+09,'{"game":"mexican-train","rulebook":"standard","guided":false,"rated":false,"family":null,"names":["Ana","Atole"],"empty":[],"replaced":[],"round":1,"rounds":2,"finished":0,"totals":[0,0],"waiting":[1],"over":false,"winners":[],"practice":true}','5069942069');
CREATE TABLE talk (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "talk" VALUES('hyenps27tzxrbjol',1,'{"at": 1798759631.5790992, "person": 1, "name": "Ana", "phrase": null, "text": "\u00bfQui\u00e9n trae el caf\u00e9? \u2615", "to": {"person": 2, "name": "Luis"}, "number": 1}');
INSERT INTO "talk" VALUES('hyenps27tzxrbjol',2,'{"at": 1798759631.595893, "person": 2, "name": "Luis", "phrase": "hello", "text": null, "to": null, "number": 2}');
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
INSERT INTO "tries" VALUES('member:wdyyrrhgnq3zhbdg:0','2026-12-31','wdyyrrhgnq3zhbdg','xwbdj47sotw3y2yc',1,50);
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
CREATE INDEX ix_pushes_paper_id ON pushes (paper_id);
CREATE INDEX ix_pushes_due_at ON pushes (due_at);
CREATE INDEX ix_pushes_table_id ON pushes (table_id);
CREATE INDEX ix_tries_family_day ON tries (family, day);
CREATE INDEX ix_tries_table_id ON tries (table_id);
COMMIT;
