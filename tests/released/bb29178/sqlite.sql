BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE changes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	match_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	kind TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	token TEXT, 
	fingerprint TEXT, 
	"before" JSON, 
	CONSTRAINT fk_changes_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT uq_changes_match_id_token UNIQUE (match_id, token)
);
INSERT INTO "changes" VALUES(1,18,'2026-04-05 18:00:00.000000','corrected',2,'96d5234a42b24c6ba4e6ed24ec636a8a','2039ca2de8a3fe61cf2266bed67cbade','{"tallies": [{"points": 1}, {"points": 2}]}');
INSERT INTO "changes" VALUES(2,18,'2026-04-05 18:00:00.000000','removed',3,'ad87bd4c77e2983f27745ccb9a31052e','removed','{"tallies": [{"points": 3}, {"points": 3}]}');
INSERT INTO "changes" VALUES(3,18,'2026-04-05 18:00:00.000000','inserted',1,'084ab649fcbce49b38bdecface4abd12','54fce42d0915e313a5269e3f5dc6ce69',NULL);
INSERT INTO "changes" VALUES(4,18,'2026-04-05 18:00:00.000000','added',4,'f5d3b6c77d775f6936f1bb04dc7cbace','ec3bb336cd160c0a0efb945f50b05569',NULL);
CREATE TABLE groups (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	public_id TEXT NOT NULL, 
	name TEXT, 
	time_zone TEXT NOT NULL, 
	edit_key TEXT NOT NULL, 
	view_key TEXT NOT NULL, 
	token TEXT, 
	deleted_at DATETIME, 
	CONSTRAINT uq_groups_edit_key UNIQUE (edit_key), 
	CONSTRAINT uq_groups_public_id UNIQUE (public_id), 
	CONSTRAINT uq_groups_token UNIQUE (token), 
	CONSTRAINT uq_groups_view_key UNIQUE (view_key)
);
INSERT INTO "groups" VALUES(1,'38b4e652e44da7f2','Hytta','Europe/Oslo','370d9e260e27136550a4a3a6d07f5c0c','332f8b1224083fd22b902f8911e81818',NULL,NULL);
INSERT INTO "groups" VALUES(2,'02f2fd727628d266','Stugan','UTC','1118a88c1f772047597125e27e970d23','d952bcd1b0aa366e09162edd5f30db8c',NULL,NULL);
CREATE TABLE matches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	public_id TEXT NOT NULL, 
	group_id INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	preset TEXT NOT NULL, 
	played_on DATE NOT NULL, 
	first_dealer INTEGER NOT NULL, 
	ended TEXT, 
	discarded BOOLEAN NOT NULL, 
	rematch_of_id INTEGER, 
	token TEXT, 
	request_digest TEXT, 
	finished BOOLEAN NOT NULL, 
	folded_title TEXT NOT NULL, 
	scoring_version INTEGER NOT NULL, 
	rules JSON NOT NULL, 
	final_totals JSON, 
	deals JSON NOT NULL, 
	CONSTRAINT fk_matches_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	CONSTRAINT fk_matches_rematch_of_id FOREIGN KEY(rematch_of_id) REFERENCES matches (id) ON DELETE SET NULL, 
	CONSTRAINT uq_matches_group_id_token UNIQUE (group_id, token), 
	CONSTRAINT uq_matches_public_id UNIQUE (public_id), 
	CONSTRAINT uq_matches_rematch_of_id UNIQUE (rematch_of_id)
);
INSERT INTO "matches" VALUES(1,'f8c99d5d5d983195',1,2,'kasino','norwegian','2025-04-01',0,NULL,0,NULL,'c1ac1b0055b13cbd1fe3d799ac755801','e93b904509581bcea68a4b8d3615eab0',1,'',1,'{"target": 16, "deal_limit": 2, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"aces": 1, "little_casino": 1, "sweeps": 1, "most_cards": true}, {"aces": 3, "big_casino": 1, "last_capture": true}, {"most_spades": true}]}, {"tallies": [{"aces": 2, "big_casino": 1, "last_capture": true}, {"aces": 1, "most_spades": true, "most_cards": true}, {"aces": 1, "little_casino": 1, "sweeps": 2}]}, {"tallies": [{"aces": 1, "little_casino": 1}, {"aces": 1, "big_casino": 1, "sweeps": 1, "most_cards": true}, {"aces": 2, "last_capture": true, "sweeps": 2, "most_spades": true}]}]');
INSERT INTO "matches" VALUES(2,'7504d90e945de2e8',1,2,'kasino','swedish','2025-04-02',0,NULL,0,NULL,'020894380c2b19422df659c74060722f','b3b319c0d9c86af4497fce6e2dfbe326',1,'',1,'{"target": 16, "deal_limit": 2, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": true, "high_casinos": false, "building": false, "raise_builds": false, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"little_casino": 1}, {"most_cards": true}, {"aces": 4, "big_casino": 1, "last_capture": true, "most_spades": true}]}, {"tallies": [{"aces": 1, "little_casino": 1, "last_capture": true}, {"big_casino": 1, "most_spades": true, "most_cards": true}, {"aces": 3}]}]');
INSERT INTO "matches" VALUES(3,'f54ee781cc75f636',1,2,'kasino','finnish','2025-04-03',0,NULL,0,NULL,'a9da25ab656602519cba94c645837ea3','1c581605cb7b9b3e4e58e05f6737d27f',1,'',1,'{"target": 16, "deal_limit": 2, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 0, "sweep_points": 1, "decks": 1, "tied_spades": "split", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": 10, "sweep_cap_scope": "side", "count_as_taken": true, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": false, "late_sweeps": false, "swap_point_cards": false}',NULL,'[{"tallies": [{"aces": 2, "little_casino": 1}, {"aces": 1, "big_casino": 1, "most_cards": true}, {"aces": 1, "sweeps": 1, "most_spades": true, "most_cards": true}]}, {"tallies": [{}, {"aces": 2, "big_casino": 1, "little_casino": 1}, {"aces": 2, "most_spades": true, "most_cards": true}]}]');
INSERT INTO "matches" VALUES(4,'d85099095aa30016',1,2,'kasino','american','2025-04-04',0,NULL,0,NULL,'8f483062112718e0d6af0f0d6cdb3eed','2407a9f18e00228d30cf748966e9228a',1,'',1,'{"target": 21, "deal_limit": 2, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 3, "last_capture_points": 0, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": false, "building": true, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"aces": 2, "little_casino": 1, "sweeps": 1}, {"aces": 1, "big_casino": 1, "sweeps": 1}, {"aces": 1, "sweeps": 1, "most_spades": true, "most_cards": true}]}, {"tallies": [{"aces": 1, "most_cards": true}, {"aces": 2, "big_casino": 1, "most_spades": true}, {"aces": 1, "little_casino": 1}]}]');
INSERT INTO "matches" VALUES(5,'5a67036f9b540d6b',1,2,'kasino','children','2025-04-05',0,NULL,0,NULL,'13a5fcc357b640ee8b2c852757307706','391ad29af6dc0c41bbbda4a5ab8b736c',1,'',1,'{"target": 11, "deal_limit": 2, "match_tie": "another_deal", "ace_points": 0, "big_casino_points": 0, "little_casino_points": 0, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 0, "sweep_points": 0, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": false, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{}, {"most_spades": true, "most_cards": true}, {}]}, {"tallies": [{}, {}, {"most_spades": true, "most_cards": true}]}, {"tallies": [{"most_spades": true}, {}, {"most_cards": true}]}]');
INSERT INTO "matches" VALUES(6,'8f0be21124179c3d',1,2,'canasta','classic','2025-04-06',0,NULL,0,NULL,'54b61d79e3ee97e75a137f6542d60698','0d2c88ffacf08e25582747dbf38355e0',1,'',1,'{"target": 5000, "deal_limit": 2, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 1, "minimum_150_from": null, "decks": 2}',NULL,'[{"tallies": [{"red_threes": 3, "melded": {"joker": 1, "ace_or_two": 4, "high": 13, "low": 6}, "in_hand": 15}, {"red_threes": 1, "melded": 185, "in_hand": 75}]}, {"tallies": [{"mixed_canastas": 1, "red_threes": 3, "melded": 160, "in_hand": 190}, {"mixed_canastas": 1, "red_threes": 1, "melded": {"joker": 1, "ace_or_two": 4, "high": 4, "low": 5}, "in_hand": 165, "went_out": true}]}]');
INSERT INTO "matches" VALUES(7,'d9f73817ce6e118d',1,1,'canasta','two_players','2025-04-07',0,NULL,0,NULL,'20cab60266a202d6ab8dac80c2814b85','7c4c74818497236dbf71135766dbc407',1,'',1,'{"target": 5000, "deal_limit": 2, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 2, "minimum_150_from": null, "decks": 2}',NULL,'[{"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 2, "melded": 115, "in_hand": 210, "went_out": true}, {"red_threes": 2, "melded": 80, "in_hand": {"joker": 1, "ace_or_two": 2, "high": 9, "low": 5}}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 1, "melded": 210, "in_hand": 170}, {"natural_canastas": 2, "mixed_canastas": 1, "red_threes": 2, "melded": 235, "in_hand": 185, "went_out": true}]}]');
INSERT INTO "matches" VALUES(8,'264aad6cb6dd210f',1,2,'canasta','three_players','2025-04-08',0,NULL,0,NULL,'89444983779a627fc2297ca474cf61d3','0a2487029b8863aa0f1c309bced0021a',1,'',1,'{"target": 5000, "deal_limit": 2, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 2, "minimum_150_from": null, "decks": 2}',NULL,'[{"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 1, "melded": 105, "in_hand": 160}, {"natural_canastas": 1, "mixed_canastas": 2, "melded": {"joker": 1, "ace_or_two": 3, "high": 8, "low": 8}, "in_hand": 90}, {"red_threes": 2, "melded": {"ace_or_two": 3, "high": 9, "low": 4}, "in_hand": {"high": 5, "low": 4}}]}, {"tallies": [{"natural_canastas": 2, "melded": 160, "in_hand": 50}, {"red_threes": 1, "melded": {"ace_or_two": 1, "high": 4, "low": 1}, "in_hand": {"ace_or_two": 2, "high": 8, "low": 3}}, {"natural_canastas": 1, "melded": {"ace_or_two": 1, "high": 5, "low": 5}, "in_hand": 110}]}]');
INSERT INTO "matches" VALUES(9,'af94acd3cf92c190',1,2,'canasta','three_pairs','2025-04-09',0,NULL,0,NULL,'c3d56ff43b615aa7be62b03ecc747b9b','d5cc1ab1fe0a5e48473e50aa748e9e42',1,'',1,'{"target": 7500, "deal_limit": 2, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 2, "minimum_150_from": null, "decks": 3}',NULL,'[{"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "melded": 190, "in_hand": {"joker": 1, "ace_or_two": 2, "high": 9, "low": 8}, "went_out": true}, {"mixed_canastas": 1, "melded": 110, "in_hand": 185}, {"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 1, "melded": 115, "in_hand": 310}]}, {"tallies": [{"mixed_canastas": 1, "red_threes": 4, "melded": 125, "in_hand": 205}, {"natural_canastas": 1, "mixed_canastas": 1, "melded": {"ace_or_two": 2, "high": 4, "low": 10}, "in_hand": {"joker": 1, "high": 5, "low": 8}}, {"natural_canastas": 2, "mixed_canastas": 1, "red_threes": 1, "melded": 190, "in_hand": 320, "went_out": true}]}]');
INSERT INTO "matches" VALUES(10,'237cb11f5d108cf2',1,1,'canasta','two_trios','2025-04-10',0,NULL,0,NULL,'016adfc31fa7fcb1612c2a58dbcde22a','b539be93ad989a1f9556aafc166f157d',1,'',1,'{"target": 10000, "deal_limit": 2, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 2, "minimum_150_from": 7000, "decks": 3}',NULL,'[{"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 3, "melded": 290, "in_hand": 360, "went_out": true}, {"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 3, "melded": 200, "in_hand": 290}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 2, "melded": 330, "in_hand": {"ace_or_two": 3, "high": 8, "low": 6}, "went_out": true}, {"natural_canastas": 1, "red_threes": 3, "melded": 395, "in_hand": {"joker": 1, "ace_or_two": 1, "high": 6, "low": 4}}]}]');
INSERT INTO "matches" VALUES(11,'5930263938b370a1',1,2,'thirty_one','markers','2025-04-11',0,NULL,0,NULL,'855d01d94dd2162d61735012453f1dcc','8999f4a54358a07fad0cfa150dd74ffe',1,'',1,'{"markers": 5, "deal_limit": 2, "match_tie": "another_deal", "grace": false, "all_pay_at_31": false, "three_aces_all_pay": false, "knocker_penalty": false, "three_of_a_kind": false, "put_straight_back": true, "refill_stock": true}',NULL,'[{"tallies": [{}, {}, {"lowest": true}]}, {"tallies": [{}, {}, {"lowest": true}]}, {"tallies": [{}, {"lowest": true}, {}]}]');
INSERT INTO "matches" VALUES(12,'b5769fa0f1483f95',1,2,'thirty_one','stakes','2025-04-12',0,NULL,0,NULL,'cfb8b0047b86a12b0a6300844486f4a5','fa9c10d558a096d264cf0f11f2128f8f',1,'',1,'{"stake": 1, "deal_limit": 2, "target": null, "match_tie": "another_deal", "three_of_a_kind": false, "put_straight_back": true, "refill_stock": true}',NULL,'[{"tallies": [{}, {"highest": true}, {}]}, {"tallies": [{}, {}, {"highest": true}]}, {"tallies": [{}, {"highest": true}, {}]}]');
INSERT INTO "matches" VALUES(13,'a90d9df2f130d60f',1,2,'mulle','basic','2025-04-13',0,NULL,0,NULL,'18ac1de73737daf9bb95dbf5e62e9306','6f673d6ad6fbfcdf659e516fd66d93de',1,'',1,'{"points_per_mulle": 5, "target": null, "deal_limit": 2, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 0, "last_capture_points": 1, "sweep_points": 1, "decks": 2, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"aces": 5, "big_casino": 1, "little_casino": 1, "mulles": 1, "most_spades": true}, {"aces": 1, "big_casino": 1, "little_casino": 1, "sweeps": 1, "mulles": 1}, {"aces": 2, "last_capture": true, "sweeps": 1}]}, {"tallies": [{"aces": 1, "big_casino": 2, "little_casino": 1, "most_spades": true}, {"aces": 4, "mulles": 1}, {"aces": 3, "little_casino": 1, "last_capture": true}]}]');
INSERT INTO "matches" VALUES(14,'cf04bd93f50ae695',1,2,'mulle','glimne','2025-04-14',0,NULL,0,NULL,'f051491dd0745eab6978710ce38b9045','d5fa8c53db870ce97b34a5eb4e83ee59',1,'',1,'{"target": null, "deal_limit": 2, "match_tie": "another_deal", "other_ace_points": 0, "sweep_points": 1, "building": true}',NULL,'[{"tallies": [{"card_points": 9, "mulle_points": 8}, {"card_points": 12, "mulle_points": 3, "sweeps": 1}, {"card_points": 15, "mulle_points": 11, "sweeps": 1}]}, {"tallies": [{"card_points": 20, "mulle_points": 6, "sweeps": 1}, {"card_points": 8, "mulle_points": 6}, {"card_points": {"spade_ace": 1, "other_ace": 1, "other_spade": 6}, "mulle_points": 9}]}, {"tallies": [{"card_points": {"big_casino": 1, "spade_ace": 1, "other_ace": 3, "other_spade": 6}, "mulle_points": 4}, {"card_points": 13, "mulle_points": 2, "sweeps": 1}, {"card_points": 12, "mulle_points": 2, "sweeps": 1}]}, {"tallies": [{"card_points": 12}, {"card_points": {"big_casino": 2, "spade_ace": 1, "other_ace": 2, "other_spade": 6}, "mulle_points": 3, "sweeps": 1}, {"card_points": 10, "mulle_points": 6, "sweeps": 1}]}]');
INSERT INTO "matches" VALUES(15,'14da8c659ce2b10c',1,2,'krypkasino','standard','2025-04-15',0,NULL,0,NULL,'ad31087497fb82d5a2528f4577fb631c','7123af2d6af4ca6499d29214e49bf028',1,'',1,'{"target": null, "deal_limit": 2, "match_tie": "another_deal", "sweep_points": 5, "sweep_rewards_previous": false}',NULL,'[{"tallies": [{"card_points": {"big_casino": 1, "little_casino": 1, "other_ace": 1, "other_spade": 6}, "sweeps": 1}, {"card_points": {"big_casino": 1, "spade_ace": 1, "other_ace": 2, "other_spade": 7}}, {"card_points": {"little_casino": 1, "spade_ace": 1, "other_ace": 3, "other_spade": 9}}]}, {"tallies": [{"card_points": 17}, {"card_points": 13, "sweeps": 1}, {"card_points": 12}]}]');
INSERT INTO "matches" VALUES(16,'ccdaebf990d19838',1,1,'pad','standard','2025-04-16',0,NULL,0,NULL,'fcba555758ba51a2c858568d49395551','6510c05421fe94ba7367c113dee63a8c',1,'whist',1,'{"title": "Whist", "wins": "lowest", "target": null, "deal_limit": 2, "match_tie": "another_deal"}',NULL,'[{"tallies": [{"points": 12}, {"points": 3}]}, {"tallies": [{"points": -5}, {"points": 20}]}]');
INSERT INTO "matches" VALUES(17,'b0d7ec0b3e97818e',1,2,'kasino','swedish','2026-04-05',0,NULL,0,NULL,NULL,NULL,0,'',1,'{"target": 21, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "carry", "spades_over": null, "sweeps_cancel": true, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": true, "high_casinos": false, "building": false, "raise_builds": false, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"aces": 3, "big_casino": 1, "most_spades": true, "sweeps": 2}, {"aces": 1, "little_casino": 1, "most_cards": true, "last_capture": true}]}, {"tallies": [{"aces": 3, "big_casino": 1, "most_spades": true, "sweeps": 2}, {"aces": 1, "little_casino": 1, "most_cards": true, "last_capture": true}]}]');
INSERT INTO "matches" VALUES(18,'cb96c4dbadbe1722',1,5,'kasino','norwegian','2026-04-05',0,NULL,0,NULL,NULL,NULL,0,'',1,'{"target": 50, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 0}, {"points": 4}]}, {"tallies": [{"aces": 3, "big_casino": 1, "most_spades": true, "sweeps": 2}, {"aces": 1, "little_casino": 1, "most_cards": true, "last_capture": true}], "note": "F\u00f6rsta given \u2660"}, {"tallies": [{"points": 2}, {"points": 1}]}, {"tallies": [{"points": 6}, {"points": 5}]}]');
INSERT INTO "matches" VALUES(19,'f2d3b1925e1302ca',1,2,'kasino','norwegian','2026-04-05',0,NULL,0,NULL,NULL,NULL,1,'',1,'{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 16}, {"points": 3}]}]');
INSERT INTO "matches" VALUES(20,'1b037494dd1c01cc',1,1,'kasino','norwegian','2026-04-05',1,NULL,0,19,NULL,NULL,0,'',1,'{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[]');
INSERT INTO "matches" VALUES(21,'1ae105aab2d6a310',1,2,'kasino','norwegian','2026-04-05',0,NULL,1,NULL,NULL,NULL,0,'',1,'{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 9}, {"points": 2}]}]');
INSERT INTO "matches" VALUES(22,'813caaa5b348f493',1,1,'kasino','norwegian','2026-04-05',0,'abandoned',0,NULL,NULL,NULL,1,'',1,'{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 4}, {"points": 2}]}]');
INSERT INTO "matches" VALUES(23,'0b893bfe338f65ae',1,1,'kasino','norwegian','2026-04-05',0,'counted',0,NULL,NULL,NULL,1,'',1,'{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 4}, {"points": 7}]}]');
INSERT INTO "matches" VALUES(24,'a5a969d270831572',1,1,'canasta','two_players','1998-07-12',0,NULL,0,NULL,NULL,NULL,1,'',1,'{"target": 5000, "deal_limit": null, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 2, "minimum_150_from": null, "decks": 2}','[5120, -180]','[]');
INSERT INTO "matches" VALUES(25,'af40db4852eb74b7',1,1,'kasino','finnish','2026-04-05',0,NULL,0,NULL,NULL,NULL,1,'',1,'{"target": 3, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 0, "sweep_points": 1, "decks": 1, "tied_spades": "split", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": 10, "sweep_cap_scope": "side", "count_as_taken": true, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": false, "late_sweeps": false, "swap_point_cards": false}',NULL,'[{"tallies": [{"aces": 2, "sweeps": 1}, {"aces": 1}], "cut_short": true}]');
INSERT INTO "matches" VALUES(26,'4f3ac362881215e3',1,3,'pad','standard','2026-04-05',0,NULL,0,NULL,NULL,NULL,0,'hearts',1,'{"title": "Hearts", "wins": "highest", "target": null, "deal_limit": null, "match_tie": "another_deal"}',NULL,'[{"tallies": [{"points": 5}, {"points": 1}, {}], "dealer": 0}, {"tallies": [{"points": 0}, {"points": 2}, {"adjustment": 10}], "dealer": 1}]');
INSERT INTO "matches" VALUES(27,'c1eaaac499239549',1,1,'kasino','norwegian','2026-04-05',0,NULL,0,NULL,NULL,NULL,0,'',1,'{"target": 50, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 1}, {"points": 0}]}]');
INSERT INTO "matches" VALUES(28,'cf701c21e66105bd',1,1,'kasino','norwegian','2026-04-05',0,NULL,0,NULL,NULL,NULL,0,'',1,'{"target": 50, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 1}, {"points": 0}]}]');
INSERT INTO "matches" VALUES(29,'83af633f509fdc65',1,1,'kasino','norwegian','2026-04-05',0,NULL,0,NULL,NULL,NULL,0,'',1,'{"target": 50, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 1}, {"points": 0}]}]');
INSERT INTO "matches" VALUES(30,'9c471564d277b4ea',1,1,'kasino','norwegian','2026-04-05',0,NULL,0,NULL,NULL,NULL,0,'',1,'{"target": 50, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 1}, {"points": 0}]}]');
INSERT INTO "matches" VALUES(31,'b08215df3c101b7f',1,1,'kasino','norwegian','2026-04-05',0,NULL,0,NULL,NULL,NULL,0,'',1,'{"target": 50, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 1}, {"points": 0}]}]');
INSERT INTO "matches" VALUES(32,'e7f9a0141afb962a',1,1,'thirty_one','markers','2026-04-05',0,NULL,0,NULL,NULL,NULL,0,'',1,'{"markers": 5, "deal_limit": null, "match_tie": "another_deal", "grace": false, "all_pay_at_31": false, "three_aces_all_pay": false, "knocker_penalty": false, "three_of_a_kind": false, "put_straight_back": true, "refill_stock": true}',NULL,'[]');
INSERT INTO "matches" VALUES(33,'4d9a46473a6ad6b4',2,1,'kasino','norwegian','2026-04-05',0,'counted',0,NULL,NULL,NULL,1,'',1,'{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false}',NULL,'[]');
INSERT INTO "matches" VALUES(34,'4ddf506a4a1b89fc',2,1,'kasino','finnish','2026-04-05',0,NULL,0,NULL,NULL,NULL,1,'',1,'{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 0, "sweep_points": 1, "decks": 1, "tied_spades": "split", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": 10, "sweep_cap_scope": "side", "count_as_taken": true, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": false, "late_sweeps": false, "swap_point_cards": false}',NULL,'[{"tallies": [{"points": 14}, {"points": 12}]}, {"tallies": [{"aces": 4, "big_casino": 1, "most_spades": true, "adjustment": -10}, {"little_casino": 1, "most_cards": true}]}]');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	folded_name TEXT NOT NULL, 
	colour INTEGER NOT NULL, 
	retired BOOLEAN NOT NULL, 
	aliases JSON NOT NULL, 
	CONSTRAINT fk_players_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE, 
	CONSTRAINT uq_players_group_id_folded_name UNIQUE (group_id, folded_name)
);
INSERT INTO "players" VALUES(1,1,'Kari','kari',0,0,'["Karin"]');
INSERT INTO "players" VALUES(2,1,'Ola','ola',1,0,'[]');
INSERT INTO "players" VALUES(3,1,'Åsa','åsa',5,0,'[]');
INSERT INTO "players" VALUES(5,2,'Kari','kari',0,0,'[]');
INSERT INTO "players" VALUES(6,2,'Ola','ola',1,0,'[]');
CREATE TABLE rule_sets (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	group_id INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	name TEXT NOT NULL, 
	preset TEXT NOT NULL, 
	changes JSON NOT NULL, 
	is_default BOOLEAN NOT NULL, 
	CONSTRAINT fk_rule_sets_group_id FOREIGN KEY(group_id) REFERENCES groups (id) ON DELETE CASCADE
);
INSERT INTO "rule_sets" VALUES(1,1,'kasino','Mormors regler','swedish','{"target": 21, "tied_cards": "carry", "sweeps_cancel": true}',1);
INSERT INTO "rule_sets" VALUES(2,1,'canasta','Hytteregler','classic','{"red_threes_need": "canasta"}',1);
CREATE TABLE seats (
	match_id INTEGER NOT NULL, 
	side INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	player_id INTEGER, 
	place INTEGER, 
	CONSTRAINT pk_seats PRIMARY KEY (match_id, side, position), 
	CONSTRAINT fk_seats_match_id FOREIGN KEY(match_id) REFERENCES matches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_seats_player_id FOREIGN KEY(player_id) REFERENCES players (id) DEFERRABLE INITIALLY DEFERRED
);
INSERT INTO "seats" VALUES(1,0,0,1,2);
INSERT INTO "seats" VALUES(1,1,0,2,1);
INSERT INTO "seats" VALUES(1,2,0,3,2);
INSERT INTO "seats" VALUES(2,0,0,1,3);
INSERT INTO "seats" VALUES(2,1,0,2,2);
INSERT INTO "seats" VALUES(2,2,0,3,1);
INSERT INTO "seats" VALUES(3,0,0,1,3);
INSERT INTO "seats" VALUES(3,1,0,2,2);
INSERT INTO "seats" VALUES(3,2,0,3,1);
INSERT INTO "seats" VALUES(4,0,0,1,2);
INSERT INTO "seats" VALUES(4,1,0,2,1);
INSERT INTO "seats" VALUES(4,2,0,3,2);
INSERT INTO "seats" VALUES(5,0,0,1,3);
INSERT INTO "seats" VALUES(5,1,0,2,2);
INSERT INTO "seats" VALUES(5,2,0,3,1);
INSERT INTO "seats" VALUES(6,0,0,1,1);
INSERT INTO "seats" VALUES(6,0,1,3,1);
INSERT INTO "seats" VALUES(6,1,0,2,2);
INSERT INTO "seats" VALUES(6,1,1,NULL,2);
INSERT INTO "seats" VALUES(7,0,0,1,1);
INSERT INTO "seats" VALUES(7,1,0,2,2);
INSERT INTO "seats" VALUES(8,0,0,1,1);
INSERT INTO "seats" VALUES(8,1,0,2,2);
INSERT INTO "seats" VALUES(8,2,0,3,3);
INSERT INTO "seats" VALUES(9,0,0,1,2);
INSERT INTO "seats" VALUES(9,1,0,2,3);
INSERT INTO "seats" VALUES(9,2,0,3,1);
INSERT INTO "seats" VALUES(10,0,0,1,1);
INSERT INTO "seats" VALUES(10,1,0,2,2);
INSERT INTO "seats" VALUES(11,0,0,1,1);
INSERT INTO "seats" VALUES(11,1,0,2,2);
INSERT INTO "seats" VALUES(11,2,0,3,3);
INSERT INTO "seats" VALUES(12,0,0,1,3);
INSERT INTO "seats" VALUES(12,1,0,2,1);
INSERT INTO "seats" VALUES(12,2,0,3,2);
INSERT INTO "seats" VALUES(13,0,0,1,1);
INSERT INTO "seats" VALUES(13,1,0,2,2);
INSERT INTO "seats" VALUES(13,2,0,3,3);
INSERT INTO "seats" VALUES(14,0,0,1,2);
INSERT INTO "seats" VALUES(14,1,0,2,3);
INSERT INTO "seats" VALUES(14,2,0,3,1);
INSERT INTO "seats" VALUES(15,0,0,1,3);
INSERT INTO "seats" VALUES(15,1,0,2,2);
INSERT INTO "seats" VALUES(15,2,0,3,1);
INSERT INTO "seats" VALUES(16,0,0,1,1);
INSERT INTO "seats" VALUES(16,1,0,2,2);
INSERT INTO "seats" VALUES(17,0,0,1,NULL);
INSERT INTO "seats" VALUES(17,1,0,2,NULL);
INSERT INTO "seats" VALUES(18,0,0,1,NULL);
INSERT INTO "seats" VALUES(18,1,0,2,NULL);
INSERT INTO "seats" VALUES(19,0,0,1,1);
INSERT INTO "seats" VALUES(19,1,0,2,2);
INSERT INTO "seats" VALUES(20,0,0,1,NULL);
INSERT INTO "seats" VALUES(20,1,0,2,NULL);
INSERT INTO "seats" VALUES(21,0,0,1,NULL);
INSERT INTO "seats" VALUES(21,1,0,2,NULL);
INSERT INTO "seats" VALUES(22,0,0,1,NULL);
INSERT INTO "seats" VALUES(22,1,0,2,NULL);
INSERT INTO "seats" VALUES(23,0,0,1,2);
INSERT INTO "seats" VALUES(23,1,0,2,1);
INSERT INTO "seats" VALUES(24,0,0,1,1);
INSERT INTO "seats" VALUES(24,1,0,2,2);
INSERT INTO "seats" VALUES(25,0,0,1,1);
INSERT INTO "seats" VALUES(25,1,0,2,2);
INSERT INTO "seats" VALUES(26,0,0,1,NULL);
INSERT INTO "seats" VALUES(26,1,0,2,NULL);
INSERT INTO "seats" VALUES(26,2,0,3,NULL);
INSERT INTO "seats" VALUES(27,0,0,1,NULL);
INSERT INTO "seats" VALUES(27,1,0,2,NULL);
INSERT INTO "seats" VALUES(28,0,0,1,NULL);
INSERT INTO "seats" VALUES(28,1,0,2,NULL);
INSERT INTO "seats" VALUES(29,0,0,1,NULL);
INSERT INTO "seats" VALUES(29,1,0,2,NULL);
INSERT INTO "seats" VALUES(30,0,0,1,NULL);
INSERT INTO "seats" VALUES(30,1,0,2,NULL);
INSERT INTO "seats" VALUES(31,0,0,1,NULL);
INSERT INTO "seats" VALUES(31,1,0,2,NULL);
INSERT INTO "seats" VALUES(32,0,0,1,NULL);
INSERT INTO "seats" VALUES(32,1,0,2,NULL);
INSERT INTO "seats" VALUES(32,2,0,3,NULL);
INSERT INTO "seats" VALUES(33,0,0,5,1);
INSERT INTO "seats" VALUES(33,1,0,6,1);
INSERT INTO "seats" VALUES(34,0,0,5,1);
INSERT INTO "seats" VALUES(34,1,0,6,2);
CREATE INDEX ix_groups_deleted_at ON groups (deleted_at);
CREATE INDEX ix_matches_group_id_finished_discarded_played_on_id ON matches (group_id, finished, discarded, played_on, id);
CREATE INDEX ix_matches_group_id_played_on_id ON matches (group_id, played_on, id);
CREATE INDEX ix_matches_scoring_version ON matches (scoring_version);
CREATE INDEX ix_rule_sets_group_id ON rule_sets (group_id);
CREATE INDEX ix_seats_player_id ON seats (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('groups',2);
INSERT INTO "sqlite_sequence" VALUES('rule_sets',2);
INSERT INTO "sqlite_sequence" VALUES('players',6);
INSERT INTO "sqlite_sequence" VALUES('matches',34);
INSERT INTO "sqlite_sequence" VALUES('changes',4);
COMMIT;
