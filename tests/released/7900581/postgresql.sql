SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.attendances (
    draw_id integer NOT NULL,
    player_id integer NOT NULL,
    sat_out boolean NOT NULL
);
CREATE TABLE public.changes (
    id integer NOT NULL,
    match_id integer NOT NULL,
    at timestamp without time zone NOT NULL,
    kind text NOT NULL,
    number integer NOT NULL,
    token text,
    fingerprint text,
    before json,
    sender text
);
CREATE SEQUENCE public.changes_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.changes_id_seq OWNED BY public.changes.id;
CREATE TABLE public.draws (
    id integer NOT NULL,
    group_id integer NOT NULL,
    game text NOT NULL,
    played_on date NOT NULL,
    token text,
    request_digest text
);
CREATE SEQUENCE public.draws_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.draws_id_seq OWNED BY public.draws.id;
CREATE TABLE public.groups (
    id integer NOT NULL,
    public_id text NOT NULL,
    name text,
    time_zone text NOT NULL,
    edit_key text NOT NULL,
    view_key text NOT NULL,
    token text,
    deleted_at timestamp without time zone,
    restoring_since timestamp without time zone
);
CREATE SEQUENCE public.groups_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.groups_id_seq OWNED BY public.groups.id;
CREATE TABLE public.imports (
    id integer NOT NULL,
    group_id integer NOT NULL,
    at timestamp without time zone NOT NULL,
    name text NOT NULL,
    headings text,
    choices json NOT NULL,
    pending boolean NOT NULL
);
CREATE SEQUENCE public.imports_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.imports_id_seq OWNED BY public.imports.id;
CREATE TABLE public.matches (
    id integer NOT NULL,
    public_id text NOT NULL,
    group_id integer NOT NULL,
    version integer NOT NULL,
    game text NOT NULL,
    preset text NOT NULL,
    played_on date NOT NULL,
    first_dealer integer NOT NULL,
    ended text,
    discarded boolean NOT NULL,
    rematch_of_id integer,
    token text,
    request_digest text,
    finished boolean NOT NULL,
    folded_title text NOT NULL,
    scoring_version integer NOT NULL,
    rules json NOT NULL,
    final_totals json,
    deals json NOT NULL,
    moves integer DEFAULT 0 NOT NULL,
    starting_totals json,
    rules_set_aside json,
    totals json,
    lowest_wins boolean DEFAULT false NOT NULL,
    feats json,
    named_winners json,
    draw_id integer,
    table_number integer,
    table_key text,
    import_id integer
);
CREATE SEQUENCE public.matches_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.matches_id_seq OWNED BY public.matches.id;
CREATE TABLE public.players (
    id integer NOT NULL,
    group_id integer NOT NULL,
    name text NOT NULL,
    folded_name text NOT NULL,
    colour integer NOT NULL,
    retired boolean NOT NULL,
    aliases json NOT NULL,
    emoji text,
    import_id integer
);
CREATE SEQUENCE public.players_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.players_id_seq OWNED BY public.players.id;
CREATE TABLE public.receipts (
    request text NOT NULL,
    sender text NOT NULL,
    at timestamp without time zone NOT NULL,
    location text NOT NULL,
    messages json NOT NULL,
    new_key text
);
CREATE TABLE public.rule_sets (
    id integer NOT NULL,
    group_id integer NOT NULL,
    game text NOT NULL,
    name text NOT NULL,
    preset text NOT NULL,
    changes json NOT NULL,
    is_default boolean NOT NULL
);
CREATE SEQUENCE public.rule_sets_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.rule_sets_id_seq OWNED BY public.rule_sets.id;
CREATE TABLE public.seasons (
    id integer NOT NULL,
    group_id integer NOT NULL,
    name text NOT NULL,
    since date,
    until date,
    game text,
    title text,
    rank_by text NOT NULL,
    best_days integer,
    min_played integer,
    token text
);
CREATE SEQUENCE public.seasons_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.seasons_id_seq OWNED BY public.seasons.id;
CREATE TABLE public.seats (
    match_id integer NOT NULL,
    side integer NOT NULL,
    "position" integer NOT NULL,
    player_id integer,
    place integer
);
ALTER TABLE ONLY public.changes ALTER COLUMN id SET DEFAULT nextval('public.changes_id_seq'::regclass);
ALTER TABLE ONLY public.draws ALTER COLUMN id SET DEFAULT nextval('public.draws_id_seq'::regclass);
ALTER TABLE ONLY public.groups ALTER COLUMN id SET DEFAULT nextval('public.groups_id_seq'::regclass);
ALTER TABLE ONLY public.imports ALTER COLUMN id SET DEFAULT nextval('public.imports_id_seq'::regclass);
ALTER TABLE ONLY public.matches ALTER COLUMN id SET DEFAULT nextval('public.matches_id_seq'::regclass);
ALTER TABLE ONLY public.players ALTER COLUMN id SET DEFAULT nextval('public.players_id_seq'::regclass);
ALTER TABLE ONLY public.rule_sets ALTER COLUMN id SET DEFAULT nextval('public.rule_sets_id_seq'::regclass);
ALTER TABLE ONLY public.seasons ALTER COLUMN id SET DEFAULT nextval('public.seasons_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0006');
INSERT INTO public.attendances VALUES (1, 1, false);
INSERT INTO public.attendances VALUES (1, 5, false);
INSERT INTO public.attendances VALUES (1, 3, false);
INSERT INTO public.attendances VALUES (1, 4, false);
INSERT INTO public.attendances VALUES (1, 2, true);
INSERT INTO public.changes VALUES (1, 26, '2026-12-30 19:00:00', 'stepped', 1, '6152d992d243fa6f591ac499a42b4548', 'e181e23774e027a983cda9a6d975d271', '{"tallies": [{"bid": 2}, {"bid": 3}, {"bid": 1}, {"bid": 1}], "open": true}', '9df764bb98c7a36b1afea6a4eb9d8704');
INSERT INTO public.changes VALUES (2, 27, '2026-12-30 19:00:00', 'stepped', 1, 'fb8efb587db646c76af7eb2933db85e3', '04ed996ca52c624b5a200cba06855d43', '{"tallies": [{}, {"bid": 7}, {}, {}], "open": true}', '9df764bb98c7a36b1afea6a4eb9d8704');
INSERT INTO public.changes VALUES (3, 28, '2026-12-30 19:00:00', 'stepped', 1, '71993a81d80461d101e9b105dea24641', '58e2f3a694146d8f2dcd6426cb9fa50f', '{"tallies": [{"box": "ones", "score": 3}, {}, {}, {}], "open": true}', '9df764bb98c7a36b1afea6a4eb9d8704');
INSERT INTO public.changes VALUES (4, 28, '2026-12-30 19:00:00', 'stepped', 1, 'e856e1a46a20e6fc218c799424fcae88', 'bd71baef4a3772c606a4e1df619bd43c', '{"tallies": [{}, {"box": "twos", "score": 4}, {}, {}], "open": true}', '9df764bb98c7a36b1afea6a4eb9d8704');
INSERT INTO public.changes VALUES (5, 29, '2026-12-30 19:00:00', 'stepped', 1, '3d1442ad4464748a7ac501d32be2e3ac', '8bd6e9c170bc4bdbbdba90ce3c3d3811', '{"tallies": [{}, {"first_hand": "two_pairs"}, {}, {}], "open": true}', '9df764bb98c7a36b1afea6a4eb9d8704');
INSERT INTO public.changes VALUES (6, 30, '2026-12-30 19:00:00', 'stepped', 1, '9dc51c7deea82a061a95c8a2aa1b9095', '331cf9ecc3ab48e911292fa1a348dc5f', '{"contract": "kabal", "tallies": [{}, {"passes": 1}, {}, {}], "open": true}', '9df764bb98c7a36b1afea6a4eb9d8704');
INSERT INTO public.changes VALUES (7, 30, '2026-12-30 19:00:00', 'stepped', 1, 'c87f9ff3a0029b32448e138d9e307e2f', 'c3ba3da79e3d2272cefaba81d88f5cfc', '{"tallies": [{}, {}, {"passes": 1}, {}], "open": true}', '9df764bb98c7a36b1afea6a4eb9d8704');
INSERT INTO public.changes VALUES (8, 33, '2026-12-30 19:00:00', 'added', 1, '084b740b8c018103817108721193782a', '99e3188fb04d855109a6f12008c6e16c', NULL, NULL);
INSERT INTO public.changes VALUES (9, 33, '2026-12-30 19:00:00', 'added', 2, '393e2dad0d545e86ed6a3ce2a68f312f', '20bd5507e2a79b7a0687b3a60ecdf851', NULL, NULL);
INSERT INTO public.changes VALUES (10, 33, '2026-12-30 19:00:00', 'added', 3, 'e4029ffe3eb7f8d33e4f756f48c57f72', '064fa617633f10951255049613bfe2af', NULL, NULL);
INSERT INTO public.changes VALUES (11, 33, '2026-12-30 19:00:00', 'corrected', 1, NULL, NULL, '{"tallies": [{"points": 8}, {"points": 3}], "note": ""}', NULL);
INSERT INTO public.changes VALUES (12, 33, '2026-12-30 19:00:00', 'removed', 2, NULL, NULL, '{"tallies": [{"points": 2}, {"points": 9}], "note": "Sen kv\u00e4ll"}', NULL);
INSERT INTO public.changes VALUES (13, 37, '2026-12-30 19:00:00', 'added', 2, NULL, '0b2dc76fe4b6f8094393ec9019e4c589', NULL, NULL);
INSERT INTO public.changes VALUES (14, 37, '2026-12-30 19:00:00', 'corrected', 2, NULL, NULL, '{"tallies": [{"points": 1}, {"points": 2}, {"points": 3}, {"points": 4}]}', NULL);
INSERT INTO public.changes VALUES (15, 41, '2026-12-30 19:00:00', 'added', 1, NULL, 'd8dec297635dc4e5ef3f1cb4f15fa1f2', NULL, NULL);
INSERT INTO public.draws VALUES (1, 1, 'kasino', '2026-12-30', NULL, NULL);
INSERT INTO public.groups VALUES (2, 'd1ab2610c721ce30', 'Klubben', 'Europe/Stockholm', 'aae87d96a7982b7159445c5f60630fc5', 'e55addada3b2cc6d3939e2ea49bc3e6a', NULL, NULL, NULL);
INSERT INTO public.groups VALUES (1, 'af28bcbf66bfca28', 'Hytta', 'Europe/Oslo', 'a1d83d50b768cd408c0c059b88784451', '1a347b73ef4e75c70701c2002bcfcba5', NULL, NULL, NULL);
INSERT INTO public.imports VALUES (1, 1, '2026-12-30 19:00:00', '', '1a604548298758e83c7d0b75838fc5cb', '{"roles": {}, "left_out": [], "joined": []}', false);
INSERT INTO public.matches VALUES (1, '96ca2adaf3879bc9', 1, 1, 'kasino', 'norwegian', '2025-01-21', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"aces": 2, "most_spades": true, "most_cards": true}, {"aces": 2, "big_casino": 1, "little_casino": 1, "last_capture": true, "sweeps": 2, "most_cards": true}]}, {"tallies": [{"aces": 3, "big_casino": 1, "little_casino": 1, "most_spades": true, "most_cards": true}, {"aces": 1, "last_capture": true, "sweeps": 3}]}, {"tallies": [{"aces": 1, "big_casino": 1, "sweeps": 1}, {"aces": 3, "little_casino": 1, "last_capture": true, "sweeps": 1, "most_spades": true, "most_cards": true}]}]', 0, NULL, NULL, '[15, 21]', false, '[["sweeps/deal", 3, 1, null]]', NULL, NULL, NULL, '11e5b06fb2e56f32e9f57067e9bb64b4', NULL);
INSERT INTO public.matches VALUES (2, '4443ccbe9e022313', 1, 1, 'kasino', 'swedish', '2025-02-07', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": true, "high_casinos": false, "building": false, "raise_builds": false, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"aces": 3, "sweeps": 1, "most_spades": true, "most_cards": true}, {"aces": 1, "big_casino": 1, "little_casino": 1, "last_capture": true, "sweeps": 2, "most_cards": true}]}, {"tallies": [{"aces": 2, "sweeps": 1, "most_spades": true}, {"aces": 2, "big_casino": 1, "little_casino": 1, "last_capture": true, "sweeps": 1, "most_cards": true}]}, {"tallies": [{"aces": 1, "big_casino": 1, "last_capture": true, "most_spades": true, "most_cards": true}, {"aces": 3, "little_casino": 1}]}]', 0, NULL, NULL, '[18, 19]', false, '[["sweeps/deal", 2, 1, null]]', NULL, NULL, NULL, 'd9269aa4a58bda0b0234941cda5af29f', NULL);
INSERT INTO public.matches VALUES (3, '1d3861e0a59a7bc6', 1, 1, 'kasino', 'finnish', '2025-02-24', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 0, "sweep_points": 1, "decks": 1, "tied_spades": "split", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": 10, "sweep_cap_scope": "side", "count_as_taken": true, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": false, "late_sweeps": false, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"aces": 1, "little_casino": 1, "sweeps": 1, "most_spades": true, "most_cards": true}, {"aces": 3, "big_casino": 1, "sweeps": 1}]}, {"tallies": [{"aces": 2, "little_casino": 1, "most_spades": true, "most_cards": true}, {"aces": 2, "big_casino": 1}]}, {"tallies": [{"aces": 1, "big_casino": 1, "little_casino": 1, "sweeps": 1, "most_cards": true}, {"aces": 3, "sweeps": 1, "most_spades": true}]}]', 0, NULL, NULL, '[17, 15]', false, '[["sweeps/deal", 1, 0, null]]', NULL, NULL, NULL, '99ee7e085b465607a142765178f9bb6c', NULL);
INSERT INTO public.matches VALUES (4, 'd6d2900349306b12', 1, 1, 'kasino', 'american', '2025-03-13', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 21, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 3, "last_capture_points": 0, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": false, "building": true, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"aces": 3, "big_casino": 1, "little_casino": 1, "most_cards": true}, {"aces": 1, "sweeps": 1, "most_spades": true}]}, {"tallies": [{"aces": 2, "most_spades": true, "most_cards": true}, {"aces": 2, "big_casino": 1, "little_casino": 1, "sweeps": 1}]}, {"tallies": [{"aces": 2, "big_casino": 1, "little_casino": 1, "sweeps": 3}, {"aces": 2, "most_spades": true, "most_cards": true}]}]', 0, NULL, NULL, '[23, 15]', false, '[["sweeps/deal", 3, 0, null]]', NULL, NULL, NULL, '3736c0bb457a860e68e2c0565ab1077c', NULL);
INSERT INTO public.matches VALUES (5, 'ea52270b2bcfd8ee', 1, 1, 'kasino', 'children', '2025-03-30', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 11, "deal_limit": null, "match_tie": "another_deal", "ace_points": 0, "big_casino_points": 0, "little_casino_points": 0, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 0, "sweep_points": 0, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": false, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"most_spades": true}, {"most_cards": true}]}, {"tallies": [{"most_spades": true, "most_cards": true}, {}]}, {"tallies": [{"most_spades": true, "most_cards": true}, {}]}, {"tallies": [{"most_spades": true}, {"most_cards": true}]}, {"tallies": [{"most_cards": true}, {"most_spades": true}]}]', 0, NULL, NULL, '[11, 4]', false, NULL, NULL, NULL, NULL, '3db9ed4a53db6372de6b647036971e8e', NULL);
INSERT INTO public.matches VALUES (6, '296316b1142a00b8', 1, 1, 'kasino', 'danish', '2025-04-16', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 21, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": true, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": true, "high_casinos": false, "building": false, "raise_builds": false, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": true}', NULL, '[{"tallies": [{"aces": 1, "big_casino": 1, "little_casino": 1, "last_capture": true, "most_cards": true}, {"aces": 3, "most_spades": true}]}, {"tallies": [{"aces": 2, "big_casino": 1, "most_spades": true, "most_cards": true}, {"aces": 2, "little_casino": 1, "last_capture": true, "sweeps": 1}]}, {"tallies": [{"aces": 3, "big_casino": 1, "little_casino": 1, "last_capture": true}, {"aces": 1, "sweeps": 1, "most_spades": true, "most_cards": true}]}, {"tallies": [{"aces": 3, "big_casino": 1}, {"aces": 1, "little_casino": 1, "last_capture": true, "sweeps": 1, "most_spades": true, "most_cards": true}]}]', 0, NULL, NULL, '[25, 22]', false, '[["sweeps/deal", 1, 1, null]]', NULL, NULL, NULL, '93cf800af2b7c3614c3e3e0498ed4354', NULL);
INSERT INTO public.matches VALUES (29, '2ddbb05562fc34f3', 1, 2, 'chicago', 'standard', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 52, "deal_limit": null, "match_tie": "shared", "pair_points": 1, "two_pairs_points": 2, "three_of_a_kind_points": 3, "straight_points": 4, "flush_points": 5, "full_house_points": 6, "four_of_a_kind_points": 7, "straight_flush_points": 8, "royal_flush_points": 52, "last_trick_points": 5, "chicago_points": 15, "below_zero": false, "chicago_to_win": false, "exchange_limit": 42, "three_exchanges": true}', NULL, '[{"tallies": [{}, {"first_hand": "two_pairs"}, {}, {}], "open": true}]', 0, NULL, NULL, '[0, 2, 0, 0]', false, NULL, NULL, NULL, NULL, '1442ab617c9d33a3a94535220e8799d9', NULL);
INSERT INTO public.matches VALUES (7, '0523667d79c57ee8', 1, 1, 'canasta', 'classic', '2025-05-03', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 5000, "deal_limit": null, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 1, "minimum_150_from": null, "decks": 2}', NULL, '[{"tallies": [{"mixed_canastas": 1, "red_threes": 1, "melded": 285, "in_hand": {"joker": 1, "high": 10, "low": 8}}, {"mixed_canastas": 2, "red_threes": 2, "melded": 205, "in_hand": {"ace_or_two": 6, "high": 10, "low": 7}, "went_out": true}]}, {"tallies": [{"natural_canastas": 2, "red_threes": 1, "melded": 300, "in_hand": {"ace_or_two": 2, "high": 2, "low": 3}}, {"mixed_canastas": 1, "red_threes": 3, "melded": 180, "in_hand": 45, "went_out": true}]}, {"tallies": [{"natural_canastas": 2, "mixed_canastas": 2, "red_threes": 1, "melded": 255, "in_hand": 290}, {"natural_canastas": 1, "red_threes": 2, "melded": 225, "in_hand": 215, "went_out": true}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "melded": 190, "in_hand": 195}, {"mixed_canastas": 1, "red_threes": 2, "melded": 225, "in_hand": 310, "went_out": true}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "melded": {"ace_or_two": 5, "high": 6, "low": 9}, "in_hand": 145, "went_out": true}, {"mixed_canastas": 1, "red_threes": 1, "melded": 175, "in_hand": 285}]}]', 0, NULL, NULL, '[5240, 3300]', false, '[["points/deal", 1665, 0, null], ["comeback/match", 355, 0, [495, 850]]]', NULL, NULL, NULL, '462a90dded87bae30ed11e30c8b44adb', NULL);
INSERT INTO public.matches VALUES (8, 'af55fd27656efc9e', 1, 1, 'canasta', 'two_players', '2025-05-20', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 5000, "deal_limit": null, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 2, "minimum_150_from": null, "decks": 2}', NULL, '[{"tallies": [{"natural_canastas": 1, "red_threes": 2, "melded": {"joker": 1, "ace_or_two": 5, "high": 12, "low": 8}, "in_hand": 135}, {"natural_canastas": 1, "red_threes": 2, "melded": 120, "in_hand": {"joker": 1, "ace_or_two": 2, "high": 10, "low": 9}}]}, {"tallies": [{"mixed_canastas": 1, "red_threes": 2, "melded": {"joker": 1, "ace_or_two": 4, "high": 7, "low": 5}, "in_hand": 40}, {"natural_canastas": 1, "mixed_canastas": 2, "red_threes": 2, "melded": {"ace_or_two": 2, "high": 13, "low": 10}, "in_hand": 85}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "melded": {"joker": 1, "ace_or_two": 2, "high": 6, "low": 6}, "in_hand": {"ace_or_two": 1, "high": 4, "low": 2}}, {"natural_canastas": 1, "red_threes": 1, "melded": 175, "in_hand": 50}]}, {"tallies": [{"natural_canastas": 1, "red_threes": 1, "melded": 225, "in_hand": 70}, {"natural_canastas": 1, "red_threes": 2, "melded": 255, "in_hand": 65}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 3, "red_threes": 1, "melded": 235, "in_hand": 55}, {"natural_canastas": 2, "red_threes": 1, "melded": 195, "in_hand": 140}]}, {"tallies": [{"natural_canastas": 1, "melded": 170, "in_hand": 215}, {"natural_canastas": 1, "red_threes": 1, "melded": 125, "in_hand": 275}]}]', 0, NULL, NULL, '[5360, 5240]', false, '[["points/deal", 1680, 0, null], ["comeback/match", 460, 0, [1560, 2020]]]', NULL, NULL, NULL, '3b97330d8c9bc1af37c63f8deeba5e73', NULL);
INSERT INTO public.matches VALUES (9, '21832d9ea874714a', 1, 1, 'canasta', 'three_players', '2025-06-06', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 5000, "deal_limit": null, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 2, "minimum_150_from": null, "decks": 2}', NULL, '[{"tallies": [{"melded": {"ace_or_two": 1, "high": 4, "low": 6}, "in_hand": {"ace_or_two": 1, "high": 7, "low": 6}}, {"natural_canastas": 1, "melded": 75, "in_hand": {"ace_or_two": 3, "high": 5, "low": 3}}, {"melded": {"joker": 1, "ace_or_two": 2, "high": 3, "low": 2}, "in_hand": 245}]}, {"tallies": [{"red_threes": 1, "melded": 145, "in_hand": 110}, {"red_threes": 1, "melded": {"ace_or_two": 3, "high": 7, "low": 5}, "in_hand": 205}, {"natural_canastas": 1, "red_threes": 2, "melded": 190, "in_hand": 165}]}, {"tallies": [{"mixed_canastas": 2, "melded": 105, "in_hand": {"ace_or_two": 3, "high": 5, "low": 5}}, {"melded": 140, "in_hand": {"ace_or_two": 3, "high": 7, "low": 5}}, {"mixed_canastas": 1, "red_threes": 4, "melded": {"joker": 1, "ace_or_two": 1, "high": 4, "low": 6}, "in_hand": 205}]}, {"tallies": [{"mixed_canastas": 1, "melded": 130, "in_hand": {"ace_or_two": 4, "high": 7, "low": 4}}, {"mixed_canastas": 1, "melded": 130, "in_hand": 145}, {"melded": {"ace_or_two": 2, "high": 6, "low": 4}, "in_hand": 190}]}, {"tallies": [{"natural_canastas": 1, "melded": 75, "in_hand": 115}, {"natural_canastas": 1, "red_threes": 3, "melded": 135, "in_hand": 165}, {"mixed_canastas": 2, "red_threes": 1, "melded": 175, "in_hand": {"ace_or_two": 2, "high": 5, "low": 3}}]}, {"tallies": [{"natural_canastas": 1, "red_threes": 1, "melded": 115, "in_hand": 165}, {"red_threes": 1, "melded": 125, "in_hand": 145}, {"melded": 130, "in_hand": 170}]}, {"tallies": [{"natural_canastas": 1, "melded": 95, "in_hand": 145}, {"melded": 165, "in_hand": 160}, {"melded": 125, "in_hand": 125}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 1, "melded": 120, "in_hand": 30}, {"mixed_canastas": 1, "red_threes": 1, "melded": 220, "in_hand": 55}, {"mixed_canastas": 1, "melded": 90, "in_hand": {"high": 3, "low": 1}}]}, {"tallies": [{"red_threes": 1, "melded": 170, "in_hand": 20}, {"mixed_canastas": 1, "red_threes": 2, "melded": 115, "in_hand": 25}, {"mixed_canastas": 1, "red_threes": 1, "melded": {"ace_or_two": 3, "high": 7, "low": 6}, "in_hand": 40}]}, {"tallies": [{"natural_canastas": 2, "red_threes": 1, "melded": 130, "in_hand": {"ace_or_two": 2, "high": 11, "low": 4}}, {"natural_canastas": 1, "red_threes": 3, "melded": 225, "in_hand": {"ace_or_two": 3, "high": 5, "low": 5}}, {"mixed_canastas": 1, "melded": 150, "in_hand": 185}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 1, "melded": 145, "in_hand": 145}, {"red_threes": 1, "melded": {"joker": 1, "ace_or_two": 2, "high": 4, "low": 4}, "in_hand": {"ace_or_two": 3, "high": 6, "low": 6}}, {"natural_canastas": 1, "mixed_canastas": 1, "melded": {"ace_or_two": 2, "high": 6, "low": 5}, "in_hand": 150}]}]', 0, NULL, NULL, '[5595, 3770, 4220]', false, '[["points/deal", 1060, 0, null], ["comeback/match", 970, 0, [675, 1645]]]', NULL, NULL, NULL, 'fb16243d9fcab1c93065600a68804169', NULL);
INSERT INTO public.matches VALUES (10, '4a2eabdd9e8cbc05', 1, 1, 'canasta', 'three_pairs', '2025-06-23', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 7500, "deal_limit": null, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 2, "minimum_150_from": null, "decks": 3}', NULL, '[{"tallies": [{"natural_canastas": 2, "red_threes": 1, "melded": 210, "in_hand": 240}, {"melded": 340, "in_hand": {"joker": 1, "ace_or_two": 3, "high": 13, "low": 3}}, {"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 1, "melded": {"ace_or_two": 3, "high": 7, "low": 9}, "in_hand": 155, "went_out": true}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 2, "red_threes": 2, "melded": 310, "in_hand": 165}, {"melded": 145, "in_hand": {"joker": 1, "ace_or_two": 3, "high": 9, "low": 6}}, {"natural_canastas": 2, "mixed_canastas": 1, "red_threes": 1, "melded": {"ace_or_two": 5, "high": 8, "low": 3}, "in_hand": {"joker": 1, "ace_or_two": 2, "high": 8, "low": 5}, "went_out": true}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "melded": 365, "in_hand": 205}, {"melded": {"ace_or_two": 5, "high": 12, "low": 8}, "in_hand": {"joker": 2, "ace_or_two": 1, "high": 12, "low": 8}}, {"natural_canastas": 1, "mixed_canastas": 1, "melded": {"ace_or_two": 1, "high": 9, "low": 8}, "in_hand": {"ace_or_two": 5, "high": 9, "low": 7}, "went_out": true}]}, {"tallies": [{"red_threes": 2, "melded": {"ace_or_two": 3, "high": 14, "low": 11}, "in_hand": {"ace_or_two": 3, "high": 9, "low": 4}}, {"natural_canastas": 1, "red_threes": 3, "melded": 275, "in_hand": 275}, {"natural_canastas": 2, "red_threes": 1, "melded": 210, "in_hand": {"joker": 1, "high": 5, "low": 9}, "went_out": true}]}, {"tallies": [{"natural_canastas": 2, "mixed_canastas": 3, "red_threes": 2, "melded": 250, "in_hand": 305}, {"red_threes": 2, "melded": 240, "in_hand": {"joker": 1, "ace_or_two": 2, "high": 9, "low": 6}}, {"red_threes": 2, "melded": 285, "in_hand": 195}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 2, "red_threes": 1, "melded": 240, "in_hand": 65, "went_out": true}, {"melded": 220, "in_hand": 50}, {"natural_canastas": 1, "melded": 265, "in_hand": 85}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 1, "melded": 220, "in_hand": 195, "went_out": true}, {"mixed_canastas": 1, "melded": 270, "in_hand": 250}, {"natural_canastas": 1, "melded": 285, "in_hand": {"joker": 1, "ace_or_two": 2, "high": 8, "low": 12}}]}]', 0, NULL, NULL, '[8205, 1500, 6135]', false, '[["points/deal", 2045, 0, null], ["comeback/match", 850, 0, [3760, 4610]]]', NULL, NULL, NULL, '91437f8d7e4063a07c4a7c2d235ac7cf', NULL);
INSERT INTO public.matches VALUES (11, 'c773ddbc8953657e', 1, 1, 'canasta', 'two_trios', '2025-07-10', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 10000, "deal_limit": null, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 2, "minimum_150_from": 7000, "decks": 3}', NULL, '[{"tallies": [{"natural_canastas": 1, "melded": 305, "in_hand": 75}, {"natural_canastas": 1, "mixed_canastas": 3, "red_threes": 1, "melded": {"joker": 1, "ace_or_two": 6, "high": 19, "low": 9}, "in_hand": {"joker": 1, "ace_or_two": 3, "high": 10, "low": 7}, "went_out": true}]}, {"tallies": [{"natural_canastas": 2, "mixed_canastas": 1, "red_threes": 3, "melded": 120, "in_hand": {"joker": 1, "ace_or_two": 2, "high": 11, "low": 14}, "went_out": true}, {"natural_canastas": 1, "mixed_canastas": 1, "red_threes": 1, "melded": {"joker": 1, "ace_or_two": 2, "high": 8, "low": 4}, "in_hand": 225}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 2, "red_threes": 3, "melded": 255, "in_hand": 335}, {"natural_canastas": 2, "mixed_canastas": 1, "red_threes": 2, "melded": 240, "in_hand": 315, "went_out": true}]}, {"tallies": [{"red_threes": 3, "melded": 210, "in_hand": 140}, {"natural_canastas": 1, "melded": 390, "in_hand": 155}]}, {"tallies": [{"mixed_canastas": 2, "melded": 310, "in_hand": {"joker": 1, "ace_or_two": 4, "high": 18, "low": 12}, "went_out": true}, {"mixed_canastas": 1, "red_threes": 2, "melded": 340, "in_hand": {"joker": 1, "ace_or_two": 7, "high": 17, "low": 14}}]}, {"tallies": [{"natural_canastas": 1, "mixed_canastas": 2, "red_threes": 3, "melded": 515, "in_hand": 435, "went_out": true}, {"red_threes": 3, "melded": 255, "in_hand": {"ace_or_two": 3, "high": 11, "low": 9}}]}, {"tallies": [{"natural_canastas": 1, "red_threes": 2, "melded": {"ace_or_two": 5, "high": 12, "low": 11}, "in_hand": 340}, {"natural_canastas": 2, "red_threes": 3, "melded": {"joker": 2, "ace_or_two": 4, "high": 15, "low": 9}, "in_hand": {"joker": 2, "ace_or_two": 5, "high": 18, "low": 16}}]}, {"tallies": [{"mixed_canastas": 1, "red_threes": 2, "melded": 210, "in_hand": 130}, {"natural_canastas": 1, "mixed_canastas": 2, "red_threes": 1, "melded": {"joker": 1, "ace_or_two": 4, "high": 8, "low": 2}, "in_hand": 190, "went_out": true}]}, {"tallies": [{"mixed_canastas": 1, "red_threes": 2, "melded": 290, "in_hand": 65}, {"natural_canastas": 2, "mixed_canastas": 1, "red_threes": 2, "melded": {"ace_or_two": 5, "high": 7, "low": 9}, "in_hand": 120}]}, {"tallies": [{"mixed_canastas": 1, "melded": {"joker": 2, "ace_or_two": 7, "high": 19, "low": 12}, "in_hand": 160}, {"red_threes": 3, "melded": {"ace_or_two": 3, "high": 11, "low": 10}, "in_hand": 165}]}]', 0, NULL, NULL, '[8760, 10130]', false, '[["points/deal", 1760, 1, null], ["comeback/match", 555, 1, [5635, 6190]]]', NULL, NULL, NULL, '92d50ee5156e858cb4ba762712a8f40e', NULL);
INSERT INTO public.matches VALUES (12, 'a33eb15b1d0ae88b', 1, 1, 'thirty_one', 'markers', '2025-07-27', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"markers": 5, "deal_limit": null, "match_tie": "another_deal", "grace": false, "all_pay_at_31": false, "three_aces_all_pay": false, "knocker_penalty": false, "three_of_a_kind": false, "put_straight_back": true, "refill_stock": true}', NULL, '[{"tallies": [{"lowest": true}, {}]}, {"tallies": [{}, {"lowest": true}]}, {"tallies": [{"lowest": true}, {}]}, {"tallies": [{"lowest": true}, {"lowest": true}]}, {"tallies": [{"lowest": true}, {}]}, {"tallies": [{"lowest": true}, {}]}]', 0, NULL, NULL, '[0, 3]', false, NULL, NULL, NULL, NULL, '947cc958d012a62bf77ef9148e51fc25', NULL);
INSERT INTO public.matches VALUES (13, 'b8c6af43f2f16aeb', 1, 1, 'thirty_one', 'stakes', '2025-08-13', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"stake": 1, "deal_limit": 10, "target": null, "match_tie": "another_deal", "three_of_a_kind": false, "put_straight_back": true, "refill_stock": true}', NULL, '[{"tallies": [{"highest": true}, {}]}, {"tallies": [{}, {"highest": true}]}, {"tallies": [{"highest": true}, {}]}, {"tallies": [{}, {"highest": true}]}, {"tallies": [{"highest": true}, {}]}, {"tallies": [{}, {"highest": true}]}, {"tallies": [{}, {"highest": true}]}, {"tallies": [{}, {"highest": true}]}, {"tallies": [{"highest": true}, {}]}, {"tallies": [{}, {"highest": true}]}]', 0, NULL, NULL, '[-2, 2]', false, '[["comeback/match", 2, 1, [-1, 1]]]', NULL, NULL, NULL, 'c6f262d74af0bd87ee17ee789df34283', NULL);
INSERT INTO public.matches VALUES (14, 'e553e7d4b6a06c54', 1, 1, 'mulle', 'basic', '2025-08-30', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"points_per_mulle": 5, "target": null, "deal_limit": 2, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 0, "last_capture_points": 1, "sweep_points": 1, "decks": 2, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"aces": 4, "little_casino": 1, "most_spades": true}, {"aces": 4, "big_casino": 2, "little_casino": 1, "last_capture": true, "sweeps": 1}]}, {"tallies": [{"aces": 5, "big_casino": 1, "little_casino": 2, "last_capture": true, "sweeps": 2}, {"aces": 3, "big_casino": 1, "sweeps": 1, "most_spades": true}]}, {"tallies": [{"aces": 4, "big_casino": 1, "sweeps": 2, "mulles": 1, "most_spades": true}, {"aces": 4, "big_casino": 1, "little_casino": 2, "last_capture": true, "sweeps": 1}]}]', 0, NULL, NULL, '[32, 28]', false, '[["mulles/deal", 1, 0, null], ["sweeps/deal", 2, 0, null], ["comeback/match", 5, 0, [6, 11]]]', NULL, NULL, NULL, '7b2061bd57805b4bbdaee2da2a68182f', NULL);
INSERT INTO public.matches VALUES (15, 'bd0643236e018239', 1, 1, 'mulle', 'glimne', '2025-09-16', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": null, "deal_limit": 2, "match_tie": "another_deal", "other_ace_points": 0, "sweep_points": 1, "building": true}', NULL, '[{"tallies": [{"card_points": 20, "sweeps": 2}, {"card_points": {"big_casino": 1, "little_casino": 1, "spade_ace": 1, "other_ace": 3, "other_spade": 9}, "sweeps": 1}]}, {"tallies": [{"card_points": 21, "mulle_points": 7}, {"card_points": 15, "mulle_points": 7, "sweeps": 1}]}]', 0, NULL, NULL, '[50, 40]', false, '[["sweeps/deal", 2, 0, null]]', NULL, NULL, NULL, '37eed73e6d184c121d613ab3d1f15aee', NULL);
INSERT INTO public.matches VALUES (16, '48e0453c2bfd1df2', 1, 1, 'krypkasino', 'standard', '2025-10-03', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": null, "deal_limit": 3, "match_tie": "another_deal", "sweep_points": 5, "sweep_rewards_previous": false}', NULL, '[{"tallies": [{"card_points": 19}, {"card_points": 23}]}, {"tallies": [{"card_points": {"little_casino": 1, "spade_ace": 1, "other_ace": 2, "other_spade": 12}}, {"card_points": {"big_casino": 2, "little_casino": 1, "spade_ace": 1, "other_ace": 4, "other_spade": 10}, "sweeps": 1}]}, {"tallies": [{"card_points": 11}, {"card_points": {"big_casino": 2, "little_casino": 1, "spade_ace": 2, "other_ace": 3, "other_spade": 16}}]}]', 0, NULL, NULL, '[48, 83]', true, '[["sweeps/deal", 1, 1, null]]', NULL, NULL, NULL, 'ea44210629c8f63cda1e2093a308afdc', NULL);
INSERT INTO public.matches VALUES (17, '0abbfa7baf2b44f0', 1, 1, 'femkamp', 'standard', '2025-10-20', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"trick_points": 1, "club_points": 1, "all_clubs_free": false, "queen_points": 4, "king_points": 0, "last_trick_points": 0}', NULL, '[{"tallies": [{"tricks": 5}, {"tricks": 8}, {"tricks": 4}], "contract": "pass"}, {"tallies": [{"clubs": 1}, {"clubs": 6}, {"clubs": 6}], "contract": "clubs"}, {"tallies": [{"queens": 1}, {"queens": 1}, {"queens": 2}], "contract": "queens"}, {"tallies": [{"tricks": 4}, {"tricks": 5}, {"tricks": 8}], "contract": "grand"}, {"tallies": [{"passes": 0, "cards_left": 0}, {"passes": 4, "cards_left": 4}, {"passes": 1, "cards_left": 4}], "contract": "kabal"}]', 0, NULL, NULL, '[6, 21, 15]', true, '[["grand_tricks/deal", 8, 2, null], ["passes/deal", 4, 1, null], ["comeback/match", 1, 0, [5, 4]]]', NULL, NULL, NULL, 'b24d3ada4569e077b7e5dae133b55dfb', NULL);
INSERT INTO public.matches VALUES (18, 'ee6133449c6e49ac', 1, 1, 'plump', 'plump', '2025-11-06', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"most_cards": 10, "order": "down_up", "exact_points": 10, "points_per_trick": 1, "squared": false, "zero_points": 5, "miss_penalty": 0, "tricks_score_on_miss": false, "bids_may_add_up": false, "bids_at_once": false, "trumps": false, "trumps_in_turn": false}', NULL, '[{"tallies": [{"bid": 5, "tricks": 4}, {"bid": 6, "tricks": 6}]}, {"tallies": [{"bid": 6, "tricks": 6}, {"bid": 4, "tricks": 3}]}, {"tallies": [{"bid": 7, "tricks": 6}, {"bid": 3, "tricks": 2}]}, {"tallies": [{"bid": 1, "tricks": 1}, {"bid": 7, "tricks": 6}]}, {"tallies": [{"bid": 5, "tricks": 4}, {"bid": 3, "tricks": 2}]}, {"tallies": [{"bid": 1, "tricks": 0}, {"bid": 5, "tricks": 5}]}, {"tallies": [{"bid": 1, "tricks": 1}, {"bid": 2, "tricks": 3}]}, {"tallies": [{"bid": 2, "tricks": 2}, {"bid": 2, "tricks": 1}]}, {"tallies": [{"bid": 1, "tricks": 1}, {"bid": 0, "tricks": 1}]}, {"tallies": [{"bid": 0, "tricks": 0}, {"bid": 0, "tricks": 1}]}, {"tallies": [{"bid": 1, "tricks": 0}, {"bid": 1, "tricks": 1}]}, {"tallies": [{"bid": 1, "tricks": 1}, {"bid": 2, "tricks": 1}]}, {"tallies": [{"bid": 0, "tricks": 1}, {"bid": 2, "tricks": 2}]}, {"tallies": [{"bid": 2, "tricks": 2}, {"bid": 3, "tricks": 2}]}, {"tallies": [{"bid": 3, "tricks": 3}, {"bid": 1, "tricks": 2}]}, {"tallies": [{"bid": 1, "tricks": 2}, {"bid": 3, "tricks": 4}]}, {"tallies": [{"bid": 6, "tricks": 6}, {"bid": 0, "tricks": 1}]}, {"tallies": [{"bid": 1, "tricks": 2}, {"bid": 5, "tricks": 6}]}, {"tallies": [{"bid": 3, "tricks": 4}, {"bid": 5, "tricks": 5}]}, {"tallies": [{"bid": 4, "tricks": 4}, {"bid": 5, "tricks": 6}]}]', 0, NULL, NULL, '[132, 69]', false, '[["bid_met/match", 11, 0, null], ["plumped/match", 15, 1, null], ["points/match", 132, 0, null], ["comeback/match", 16, 0, [0, 16]]]', NULL, NULL, NULL, '96de2579b343bfa024c0f97a44a5349f', NULL);
INSERT INTO public.matches VALUES (19, 'd2b2a3647edf3153', 1, 1, 'plump', 'bondebridge', '2025-11-23', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"most_cards": 10, "order": "up_down", "exact_points": 10, "points_per_trick": 1, "squared": false, "zero_points": 10, "miss_penalty": 0, "tricks_score_on_miss": false, "bids_may_add_up": false, "bids_at_once": true, "trumps": true, "trumps_in_turn": false}', NULL, '[{"tallies": [{"bid": 0, "tricks": 1}, {"bid": 0, "tricks": 0}]}, {"tallies": [{"bid": 1, "tricks": 0}, {"bid": 2, "tricks": 2}]}, {"tallies": [{"bid": 3, "tricks": 2}, {"bid": 1, "tricks": 1}]}, {"tallies": [{"bid": 3, "tricks": 3}, {"bid": 0, "tricks": 1}]}, {"tallies": [{"bid": 3, "tricks": 2}, {"bid": 4, "tricks": 3}]}, {"tallies": [{"bid": 3, "tricks": 3}, {"bid": 4, "tricks": 3}]}, {"tallies": [{"bid": 3, "tricks": 4}, {"bid": 2, "tricks": 3}]}, {"tallies": [{"bid": 3, "tricks": 4}, {"bid": 4, "tricks": 4}]}, {"tallies": [{"bid": 6, "tricks": 5}, {"bid": 5, "tricks": 4}]}, {"tallies": [{"bid": 5, "tricks": 6}, {"bid": 3, "tricks": 4}]}, {"tallies": [{"bid": 4, "tricks": 4}, {"bid": 7, "tricks": 6}]}, {"tallies": [{"bid": 5, "tricks": 4}, {"bid": 6, "tricks": 5}]}, {"tallies": [{"bid": 1, "tricks": 2}, {"bid": 5, "tricks": 6}]}, {"tallies": [{"bid": 4, "tricks": 4}, {"bid": 4, "tricks": 3}]}, {"tallies": [{"bid": 5, "tricks": 5}, {"bid": 0, "tricks": 1}]}, {"tallies": [{"bid": 0, "tricks": 1}, {"bid": 3, "tricks": 4}]}, {"tallies": [{"bid": 0, "tricks": 1}, {"bid": 3, "tricks": 3}]}, {"tallies": [{"bid": 1, "tricks": 2}, {"bid": 1, "tricks": 1}]}, {"tallies": [{"bid": 1, "tricks": 2}, {"bid": 0, "tricks": 0}]}, {"tallies": [{"bid": 0, "tricks": 0}, {"bid": 0, "tricks": 1}]}]', 0, NULL, NULL, '[79, 81]', false, '[["bid_met/match", 7, 1, null], ["plumped/match", 14, 0, null], ["points/match", 81, 1, null], ["comeback/match", 22, 1, [47, 69]]]', NULL, NULL, NULL, '572b9a7d3d729b6cc54f7d202c07070b', NULL);
INSERT INTO public.matches VALUES (20, '5772a89d6c094a57', 1, 1, 'amerikaner', 'standard', '2025-12-10', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 52, "deal_limit": null, "match_tie": "another_deal", "kitty": false, "shares": "equal", "amerikaner_points": 52}', NULL, '[{"tallies": [{"partner": true}, {"tricks": 7}, {"bid": 10}]}, {"tallies": [{"partner": true}, {"bid": 9}, {"tricks": 9}]}, {"tallies": [{"bid": 12}, {"partner": true}, {"tricks": 6}]}, {"tallies": [{"bid": 16}, {"partner": true}, {"tricks": 2}]}, {"tallies": [{"bid": 16}, {"partner": true}, {}]}, {"tallies": [{"bid": 13}, {"tricks": 2}, {"partner": true}]}, {"tallies": [{"bid": 9}, {"tricks": 8}, {"partner": true}]}, {"tallies": [{}, {}, {"amerikaner": true}]}]', 0, NULL, NULL, '[11, -4, 101]', false, '[["bid_made/career", 3, 0, null], ["bid_made/career", 2, 2, null], ["made_alone/career", 1, 2, null]]', NULL, NULL, NULL, 'bd05e667f711fa7feb84e71c975858b6', NULL);
INSERT INTO public.matches VALUES (21, '4e94e136238a650f', 1, 1, 'chicago', 'standard', '2025-12-27', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 52, "deal_limit": null, "match_tie": "shared", "pair_points": 1, "two_pairs_points": 2, "three_of_a_kind_points": 3, "straight_points": 4, "flush_points": 5, "full_house_points": 6, "four_of_a_kind_points": 7, "straight_flush_points": 8, "royal_flush_points": 52, "last_trick_points": 5, "chicago_points": 15, "below_zero": false, "chicago_to_win": false, "exchange_limit": 42, "three_exchanges": true}', NULL, '[{"tallies": [{"last_trick": true}, {"first_hand": "three_of_a_kind", "second_hand": "two_pairs", "final_hand": "pair"}]}, {"tallies": [{"first_hand": "pair"}, {"second_hand": "two_pairs", "last_trick": true, "final_hand": "full_house"}]}, {"tallies": [{"first_hand": "full_house", "second_hand": "straight", "last_trick": true}, {"final_hand": "pair"}]}, {"tallies": [{}, {"first_hand": "two_pairs", "second_hand": "two_pairs", "last_trick": true, "final_hand": "pair"}]}, {"tallies": [{"second_hand": "pair", "last_trick": true}, {"first_hand": "pair", "final_hand": "two_pairs"}]}, {"tallies": [{"first_hand": "flush", "second_hand": "two_pairs"}, {"last_trick": true, "final_hand": "pair"}]}, {"tallies": [{"first_hand": "pair", "second_hand": "three_of_a_kind", "final_hand": "two_pairs"}, {"last_trick": true}]}, {"tallies": [{"second_hand": "two_pairs", "final_hand": "three_of_a_kind"}, {"first_hand": "pair", "last_trick": true}]}, {"tallies": [{"last_trick": true}, {"first_hand": "three_of_a_kind", "second_hand": "pair", "final_hand": "royal_flush"}]}]', 0, NULL, NULL, '[50, 106]', false, '[["points/deal", 56, 1, null], ["comeback/match", 1, 1, [20, 21]]]', NULL, NULL, NULL, '5cc7d2025b31f8ed561554783ac7a93d', NULL);
INSERT INTO public.matches VALUES (22, '7f672e47932e98b2', 1, 1, 'five_hundred', 'standard', '2026-01-13', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 500, "deal_limit": null, "match_tie": "another_deal", "ace_points": 15, "going_out_points": 0, "penalty_points": 50}', NULL, '[{"tallies": [{"melded": {"low": 10, "high": 2, "ace": 0, "joker": 0}, "in_hand": 0}, {"melded": {"low": 9, "high": 4, "ace": 1, "joker": 0}, "in_hand": 25}]}, {"tallies": [{"melded": {"low": 9, "high": 2, "ace": 1, "joker": 0}, "in_hand": 0}, {"melded": {"low": 5, "high": 0, "ace": 1, "joker": 0}, "in_hand": 30}]}, {"tallies": [{"melded": {"low": 2, "high": 1, "ace": 1, "joker": 0}, "in_hand": 0, "penalties": 1}, {"melded": {"low": 1, "high": 4, "ace": 1, "joker": 0}, "in_hand": 30}]}, {"tallies": [{"melded": {"low": 5, "high": 3, "ace": 1, "joker": 0}, "in_hand": 0, "penalties": 1}, {"melded": {"low": 4, "high": 1, "ace": 0, "joker": 0}, "in_hand": 5}]}, {"tallies": [{"melded": {"low": 1, "high": 0, "ace": 0, "joker": 0}, "in_hand": 35}, {"melded": {"low": 3, "high": 4, "ace": 1, "joker": 0}, "in_hand": 0}]}, {"tallies": [{"melded": {"low": 4, "high": 1, "ace": 1, "joker": 0}, "in_hand": 0, "penalties": 1}, {"melded": {"low": 0, "high": 2, "ace": 1, "joker": 0}, "in_hand": 25}]}, {"tallies": [{"melded": {"low": 0, "high": 2, "ace": 1, "joker": 0}, "in_hand": 25}, {"melded": {"low": 8, "high": 0, "ace": 0, "joker": 0}, "in_hand": 0}]}, {"tallies": [{"melded": {"low": 9, "high": 1, "ace": 0, "joker": 0}, "in_hand": 0}, {"melded": {"low": 9, "high": 2, "ace": 1, "joker": 0}, "in_hand": 5}]}, {"tallies": [{"melded": {"low": 4, "high": 1, "ace": 1, "joker": 0}, "in_hand": 5}, {"melded": {"low": 2, "high": 4, "ace": 1, "joker": 0}, "in_hand": 0}]}, {"tallies": [{"melded": {"low": 4, "high": 4, "ace": 1, "joker": 0}, "in_hand": 0}, {"melded": {"low": 2, "high": 2, "ace": 0, "joker": 0}, "in_hand": 15}]}, {"tallies": [{"melded": {"low": 3, "high": 1, "ace": 0, "joker": 0}, "in_hand": 40}, {"melded": {"low": 9, "high": 5, "ace": 0, "joker": 0}, "in_hand": 0}]}]', 0, NULL, NULL, '[285, 510]', false, '[["points/deal", 95, 1, null], ["comeback/match", 65, 1, [85, 150]]]', NULL, NULL, NULL, '9700242ca37298b988dbba9f0de2f5eb', NULL);
INSERT INTO public.matches VALUES (23, '88d91f7115dc9184', 1, 1, 'hearts', 'standard', '2026-01-30', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 100, "deal_limit": null, "match_tie": "another_deal", "queen_points": 13, "jack_points": 0, "pass_three": true}', NULL, '[{"tallies": [{"hearts": 6}, {"hearts": 5, "spade_queen": true}, {"hearts": 2}]}, {"tallies": [{"hearts": 4}, {"hearts": 3, "spade_queen": true}, {"hearts": 6}]}, {"tallies": [{"hearts": 7}, {"hearts": 3, "spade_queen": true}, {"hearts": 3}]}, {"tallies": [{"hearts": 0, "spade_queen": true}, {"hearts": 0}, {"hearts": 13}]}, {"tallies": [{"hearts": 5}, {"hearts": 3, "spade_queen": true}, {"hearts": 5}]}, {"tallies": [{"hearts": 0, "spade_queen": true}, {"hearts": 13}, {"hearts": 0}]}, {"tallies": [{"hearts": 4, "spade_queen": true}, {"hearts": 3}, {"hearts": 6}]}, {"tallies": [{"hearts": 2, "spade_queen": true}, {"hearts": 5}, {"hearts": 6}]}, {"tallies": [{"hearts": 0}, {"hearts": 13, "spade_queen": true}, {"hearts": 0}]}]', 0, NULL, NULL, '[106, 87, 67]', true, '[["shot_the_moon/career", 1, 1, null]]', NULL, NULL, NULL, 'ea2eb41b1f1a219be5c8ef4021cb54e9', NULL);
INSERT INTO public.matches VALUES (24, '188f93693fc8141b', 1, 1, 'yatzy', 'standard', '2026-02-16', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"bonus_from": 63, "bonus_points": 50, "forced": false}', NULL, '[{"tallies": [{"box": "pair", "score": 6}, {"box": "pair", "score": 8}]}, {"tallies": [{"box": "three_of_a_kind", "score": 15}, {"box": "yatzy", "score": 50}]}, {"tallies": [{"box": "chance", "score": 22}, {"box": "ones", "score": 5}]}, {"tallies": [{"box": "fives", "score": 5}, {"box": "fours", "score": 8}]}, {"tallies": [{"box": "sixes", "score": 6}, {"box": "twos", "score": 6}]}, {"tallies": [{"box": "fours", "score": 12}, {"box": "threes", "score": 0}]}, {"tallies": [{"box": "twos", "score": 2}, {"box": "three_of_a_kind", "score": 18}]}, {"tallies": [{"box": "yatzy", "score": 50}, {"box": "fives", "score": 15}]}, {"tallies": [{"box": "two_pairs", "score": 0}, {"box": "chance", "score": 15}]}, {"tallies": [{"box": "ones", "score": 3}, {"box": "full_house", "score": 18}]}, {"tallies": [{"box": "full_house", "score": 0}, {"box": "four_of_a_kind", "score": 16}]}, {"tallies": [{"box": "threes", "score": 6}, {"box": "sixes", "score": 24}]}, {"tallies": [{"box": "small_straight", "score": 0}, {"box": "two_pairs", "score": 0}]}, {"tallies": [{"box": "four_of_a_kind", "score": 16}, {"box": "small_straight", "score": 0}]}, {"tallies": [{"box": "large_straight", "score": 0}, {"box": "large_straight", "score": 0}]}]', 0, NULL, NULL, '[143, 183]', false, '[["points/match", 183, 1, null], ["yatzies/career", 1, 0, null], ["yatzies/career", 1, 1, null], ["comeback/match", 8, 1, [110, 118]]]', NULL, NULL, NULL, '9e05a08cc2a0e6e37b6301897c1f1b05', NULL);
INSERT INTO public.matches VALUES (25, '3aa64dd6d42e50fd', 1, 1, 'pad', 'standard', '2026-03-05', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"title": "", "wins": "highest", "target": null, "deal_limit": 3, "match_tie": "another_deal", "round_names": [], "deal_sum": null}', NULL, '[{"tallies": [{"points": 20}, {"points": 29}]}, {"tallies": [{"points": 27}, {"points": 29}]}, {"tallies": [{"points": 1}, {"points": 14}]}]', 0, NULL, NULL, '[48, 72]', false, NULL, NULL, NULL, NULL, 'ecace655a42281c6b89fc52cbf0f9d31', NULL);
INSERT INTO public.matches VALUES (26, 'c3d624aee54762b3', 1, 2, 'plump', 'plump', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"most_cards": 10, "order": "down_up", "exact_points": 10, "points_per_trick": 1, "squared": false, "zero_points": 5, "miss_penalty": 0, "tricks_score_on_miss": false, "bids_may_add_up": false, "bids_at_once": false, "trumps": false, "trumps_in_turn": false}', NULL, '[{"tallies": [{"bid": 2}, {"bid": 3}, {"bid": 1}, {"bid": 1}], "open": true}]', 0, NULL, NULL, '[0, 0, 0, 0]', false, NULL, NULL, NULL, NULL, 'c630a064ef754a0ef2e3943e6018cbcb', NULL);
INSERT INTO public.matches VALUES (27, 'c1e2c09217ddc025', 1, 2, 'amerikaner', 'standard', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 52, "deal_limit": null, "match_tie": "another_deal", "kitty": false, "shares": "equal", "amerikaner_points": 52}', NULL, '[{"tallies": [{}, {"bid": 7}, {}, {}], "open": true}]', 0, NULL, NULL, '[0, 0, 0, 0]', false, NULL, NULL, NULL, NULL, 'f00cc8e0e4fd5d23b99fc21fb79d2531', NULL);
INSERT INTO public.matches VALUES (28, 'ade566236d6a73a3', 1, 3, 'yatzy', 'standard', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"bonus_from": 63, "bonus_points": 50, "forced": false}', NULL, '[{"tallies": [{"box": "ones", "score": 3}, {"box": "twos", "score": 4}, {}, {}], "open": true}]', 0, NULL, NULL, '[3, 4, 0, 0]', false, NULL, NULL, NULL, NULL, '57457bb70b528754c9fd5a3540329c3d', NULL);
INSERT INTO public.matches VALUES (30, '5cc053a2f989cbfb', 1, 3, 'femkamp', 'standard', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"trick_points": 1, "club_points": 1, "all_clubs_free": false, "queen_points": 4, "king_points": 0, "last_trick_points": 0}', NULL, '[{"tallies": [{}, {"passes": 1}, {"passes": 1}, {}], "contract": "kabal", "open": true}]', 0, NULL, NULL, '[0, 1, 1, 0]', true, NULL, NULL, NULL, NULL, '0f8187829a773e3347fb3feb0a200b6e', NULL);
INSERT INTO public.matches VALUES (31, 'aa35b79b572e4cb0', 1, 1, 'pad', 'standard', '2026-03-01', 0, NULL, false, NULL, NULL, NULL, true, 'skyjo', 2, '{"title": "Skyjo", "wins": "lowest", "target": 100, "deal_limit": null, "match_tie": "another_deal", "round_names": [], "deal_sum": null}', NULL, '[{"tallies": [{"points": 20}, {"points": 45}, {"points": -2}]}, {"tallies": [{"points": 31}, {"points": 60}, {"points": 12}]}]', 0, NULL, NULL, '[51, 105, 10]', true, NULL, NULL, NULL, NULL, 'a448c779f1eb24253c8b4ab2736ab769', NULL);
INSERT INTO public.matches VALUES (32, 'c2a08e9d0b8ed454', 1, 1, 'kasino', 'swedish', '2026-03-02', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 21, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 2, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": true, "high_casinos": false, "building": false, "raise_builds": false, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 12}, {"points": 4}]}, {"tallies": [{"points": 10}, {"points": 6}]}]', 0, NULL, NULL, '[22, 10]', false, NULL, NULL, NULL, NULL, '057f7687e454668347d788d56607cefa', NULL);
INSERT INTO public.matches VALUES (40, '15c502d7029fa2c8', 1, 2, 'kasino', 'norwegian', '2026-12-30', 1, NULL, false, 39, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[]', 0, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 'd6e2ebce75c5042eb6063bca26269a37', NULL);
INSERT INTO public.matches VALUES (42, '706381e186b809b6', 1, 1, 'kasino', 'norwegian', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[]', 0, NULL, NULL, NULL, false, NULL, NULL, 1, 2, 'c3833383505f24bcaf08b2ad6429fed2', NULL);
INSERT INTO public.matches VALUES (41, 'c2d9725a02f0bd0d', 1, 2, 'kasino', 'norwegian', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 16}, {"points": 5}]}]', 0, NULL, NULL, '[16, 5]', false, NULL, NULL, 1, 1, '178c55d1b91d873bf6a977057ebd005b', NULL);
INSERT INTO public.matches VALUES (43, 'cb17eedf20d1f7a8', 1, 1, 'kasino', 'norwegian', '2023-03-09', 0, NULL, false, NULL, 'sheet-c7bf6a5b0a5b000fdd6db8bfe2199788-ca1b10d3b158', NULL, true, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', '[16, 9, 4]', '[]', 0, NULL, NULL, '[16, 9, 4]', false, NULL, NULL, NULL, NULL, '134f8e2731f36eb1183046b23d8faa38', 1);
INSERT INTO public.matches VALUES (35, 'aab8b392a7bdcd05', 1, 2, 'kasino', 'norwegian', '2026-04-01', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 16}, {"points": 16}]}]', 0, NULL, NULL, '[16, 16]', false, NULL, '[1]', NULL, NULL, '51ddc0dd14667b508bb2bafd96824ade', NULL);
INSERT INTO public.matches VALUES (33, 'c00ef6c91e354775', 1, 6, 'kasino', 'norwegian', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 7}, {"points": 4}]}, {"tallies": [{"points": 4}, {"points": 7}], "note": ""}]', -1, NULL, NULL, '[11, 11]', false, NULL, NULL, NULL, NULL, '49b7a6436f2d5d1b9d0f6645c970a4bb', NULL);
INSERT INTO public.matches VALUES (36, 'd5b38e311cdc0645', 1, 1, 'canasta', 'classic', '2024-05-17', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 5000, "deal_limit": null, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 1, "minimum_150_from": null, "decks": 2}', '[5120, -180]', '[]', 0, NULL, NULL, '[5120, -180]', false, NULL, NULL, NULL, NULL, '54605fff4fbdf2708f2b924d9612dd3e', NULL);
INSERT INTO public.matches VALUES (34, '72fcb80252675368', 1, 2, 'kasino', 'norwegian', '2026-12-30', 0, NULL, true, NULL, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 9}, {"points": 2}]}]', 0, NULL, NULL, '[9, 2]', false, NULL, NULL, NULL, NULL, '7161c6893ac8539dd32a3c5d6652109b', NULL);
INSERT INTO public.matches VALUES (39, 'bb12ac76eda5f6d8', 1, 3, 'kasino', 'norwegian', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 16}, {"points": 6}]}]', 0, NULL, NULL, '[16, 6]', false, NULL, NULL, NULL, NULL, 'efbb7608aaa8cb6cf2f2bf6bcfd1ddfd', NULL);
INSERT INTO public.matches VALUES (38, 'a44835bd0e741627', 1, 2, 'kasino', 'norwegian', '2026-12-30', 1, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 3}, {"points": 8}]}]', 0, NULL, NULL, '[3, 8]', false, NULL, NULL, NULL, NULL, '42dd01bf9ea0b28ed0d93e3fe1dbb79d', NULL);
INSERT INTO public.matches VALUES (37, '9234fb45607b78c1', 1, 4, 'pad', 'standard', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"title": "", "wins": "highest", "target": null, "deal_limit": null, "match_tie": "another_deal", "round_names": [], "deal_sum": null}', NULL, '[{"tallies": [{"points": 4}, {"points": 6}, {"points": 1}, {}], "dealer": 0}, {"tallies": [{"points": 1}, {"points": 2, "left": true}, {"points": 3}, {"points": 4}]}]', 0, '[0, 0, 0, 5]', NULL, '[5, 8, 4, 9]', false, NULL, NULL, NULL, NULL, '19ec42cb7899b828c3d5643afcf948f0', NULL);
INSERT INTO public.matches VALUES (44, '82c6d508925d89f6', 1, 1, 'kasino', 'norwegian', '2023-03-16', 0, NULL, false, NULL, 'sheet-09903e5888e537e841f808de2fcb6feb-8e876174ffb4', NULL, true, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', '[12, 17, 3]', '[]', 0, NULL, NULL, '[12, 17, 3]', false, NULL, NULL, NULL, NULL, 'a39214b685e9e9bf083967f3aaad37cb', 1);
INSERT INTO public.matches VALUES (45, 'f257faa7465c996d', 2, 2, 'kasino', 'norwegian', '2023-03-23', 0, NULL, false, NULL, NULL, NULL, true, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', '[5, 11, 18]', '[]', 0, NULL, NULL, '[5, 11, 18]', false, NULL, NULL, NULL, NULL, 'b9dbb0316afa179894de9c064bd82073', 1);
INSERT INTO public.matches VALUES (46, '80b8f2b1500ef1ba', 1, 1, 'kasino', 'norwegian', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 8}, {"points": 3}]}]', 0, NULL, NULL, '[8, 3]', false, NULL, NULL, NULL, NULL, '0fb688cb2bbf8498f17a1fc88369c062', NULL);
INSERT INTO public.matches VALUES (47, 'd5715256e844aa9e', 1, 1, 'kasino', 'norwegian', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 8}, {"points": 3}]}]', 0, NULL, NULL, '[8, 3]', false, NULL, NULL, NULL, NULL, '9aae241568ae9d6f08e7c75b2d349aed', NULL);
INSERT INTO public.matches VALUES (48, '728f4952818dfc02', 1, 1, 'kasino', 'norwegian', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 8}, {"points": 3}]}]', 0, NULL, NULL, '[8, 3]', false, NULL, NULL, NULL, NULL, '85685a26b291d3dc10c742382bf36e6c', NULL);
INSERT INTO public.matches VALUES (49, 'a9159ae547b4259c', 1, 1, 'kasino', 'norwegian', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 8}, {"points": 3}]}]', 0, NULL, NULL, '[8, 3]', false, NULL, NULL, NULL, NULL, '66f7c81ae46b16ed3fe590677ef7cbde', NULL);
INSERT INTO public.matches VALUES (50, 'de44ef97eeaa815c', 1, 1, 'canasta', 'classic', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 5000, "deal_limit": null, "match_tie": "another_deal", "natural_canasta_points": 500, "mixed_canasta_points": 300, "going_out_points": 100, "concealed_points": 200, "red_three_points": 100, "red_threes_need": "meld", "canastas_to_go_out": 1, "minimum_150_from": null, "decks": 2}', NULL, '[]', 0, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, '1907b89ba77a8324059864425c28145e', NULL);
INSERT INTO public.matches VALUES (51, '5a33f9061702a94b', 1, 1, 'kasino', 'norwegian', '2026-12-30', 0, NULL, false, NULL, NULL, NULL, false, '', 2, '{"target": 16, "deal_limit": null, "match_tie": "another_deal", "ace_points": 1, "big_casino_points": 2, "little_casino_points": 1, "most_spades_points": 1, "most_cards_points": 1, "last_capture_points": 1, "sweep_points": 1, "decks": 1, "tied_spades": "nobody", "tied_cards": "nobody", "spades_over": null, "sweeps_cancel": false, "sweep_cap": null, "sweep_cap_scope": "side", "count_as_taken": false, "ace_one_or_fourteen": false, "high_casinos": true, "building": false, "raise_builds": true, "last_card_sweep": true, "late_sweeps": true, "swap_point_cards": false, "five_of_spades_clears": false}', NULL, '[{"tallies": [{"points": 8}, {"points": 3}]}]', 0, NULL, NULL, '[8, 3]', false, NULL, NULL, NULL, NULL, 'bf15256774806d844f958324983e19d7', NULL);
INSERT INTO public.players VALUES (2, 1, 'Ola', 'ola', 1, false, '[]', NULL, NULL);
INSERT INTO public.players VALUES (3, 1, 'Åsa', 'åsa', 2, false, '[]', NULL, NULL);
INSERT INTO public.players VALUES (4, 1, 'Bjørn', 'bjørn', 3, false, '[]', NULL, NULL);
INSERT INTO public.players VALUES (5, 1, 'Märta', 'märta', 4, false, '[]', NULL, NULL);
INSERT INTO public.players VALUES (6, 1, 'Sören', 'sören', 5, false, '[]', NULL, NULL);
INSERT INTO public.players VALUES (1, 1, 'Kari', 'kari', 0, false, '["Karin"]', NULL, NULL);
INSERT INTO public.players VALUES (8, 1, 'Frøya', 'frøya', 6, false, '[]', NULL, 1);
INSERT INTO public.players VALUES (9, 2, 'Kari', 'kari', 0, false, '[]', NULL, NULL);
INSERT INTO public.players VALUES (10, 2, 'Ola', 'ola', 1, false, '[]', NULL, NULL);
INSERT INTO public.players VALUES (11, 2, 'Frøya', 'frøya', 2, false, '[]', NULL, NULL);
INSERT INTO public.receipts VALUES ('686df80358253eab164d311b234b3b3b', 'c28b5c6693953a618bee9f9e323f14c9', '2026-12-30 19:00:00', '/g/aae87d96a7982b7159445c5f60630fc5/matches/f257faa7465c996d', '[]', NULL);
INSERT INTO public.rule_sets VALUES (1, 1, 'kasino', 'Hytteregler', 'swedish', '{"target": 21}', false);
INSERT INTO public.rule_sets VALUES (2, 1, 'pad', 'Skyjo', 'standard', '{"title": "Skyjo", "target": 100, "wins": "lowest"}', false);
INSERT INTO public.seasons VALUES (1, 1, '2025', '2025-01-01', '2025-12-31', NULL, NULL, 'wins', NULL, NULL, NULL);
INSERT INTO public.seasons VALUES (2, 1, 'Vår 2026', '2026-01-01', '2026-06-30', 'kasino', NULL, 'points', 3, NULL, NULL);
INSERT INTO public.seasons VALUES (3, 1, 'Skyjo', NULL, NULL, 'pad', 'Skyjo', 'wins', NULL, NULL, NULL);
INSERT INTO public.seats VALUES (1, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (1, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (2, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (2, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (3, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (3, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (4, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (4, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (5, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (5, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (6, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (6, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (7, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (7, 0, 1, 3, 1);
INSERT INTO public.seats VALUES (7, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (7, 1, 1, 4, 2);
INSERT INTO public.seats VALUES (8, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (8, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (9, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (9, 1, 0, 2, 3);
INSERT INTO public.seats VALUES (9, 2, 0, 3, 2);
INSERT INTO public.seats VALUES (10, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (10, 0, 1, 4, 1);
INSERT INTO public.seats VALUES (10, 1, 0, 2, 3);
INSERT INTO public.seats VALUES (10, 1, 1, 5, 3);
INSERT INTO public.seats VALUES (10, 2, 0, 3, 2);
INSERT INTO public.seats VALUES (10, 2, 1, 6, 2);
INSERT INTO public.seats VALUES (11, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (11, 0, 1, 3, 2);
INSERT INTO public.seats VALUES (11, 0, 2, 5, 2);
INSERT INTO public.seats VALUES (11, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (11, 1, 1, 4, 1);
INSERT INTO public.seats VALUES (11, 1, 2, 6, 1);
INSERT INTO public.seats VALUES (12, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (12, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (13, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (13, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (14, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (14, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (15, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (15, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (16, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (16, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (17, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (17, 1, 0, 2, 3);
INSERT INTO public.seats VALUES (17, 2, 0, 3, 2);
INSERT INTO public.seats VALUES (18, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (18, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (19, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (19, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (20, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (20, 1, 0, 2, 3);
INSERT INTO public.seats VALUES (20, 2, 0, 3, 1);
INSERT INTO public.seats VALUES (21, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (21, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (22, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (22, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (23, 0, 0, 1, 3);
INSERT INTO public.seats VALUES (23, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (23, 2, 0, 3, 1);
INSERT INTO public.seats VALUES (24, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (24, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (25, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (25, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (26, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (26, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (26, 2, 0, 3, NULL);
INSERT INTO public.seats VALUES (26, 3, 0, 4, NULL);
INSERT INTO public.seats VALUES (27, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (27, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (27, 2, 0, 3, NULL);
INSERT INTO public.seats VALUES (27, 3, 0, 4, NULL);
INSERT INTO public.seats VALUES (28, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (28, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (28, 2, 0, 3, NULL);
INSERT INTO public.seats VALUES (28, 3, 0, 4, NULL);
INSERT INTO public.seats VALUES (29, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (29, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (29, 2, 0, 3, NULL);
INSERT INTO public.seats VALUES (29, 3, 0, 4, NULL);
INSERT INTO public.seats VALUES (30, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (30, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (30, 2, 0, 3, NULL);
INSERT INTO public.seats VALUES (30, 3, 0, 4, NULL);
INSERT INTO public.seats VALUES (31, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (31, 1, 0, 2, 3);
INSERT INTO public.seats VALUES (31, 2, 0, 3, 1);
INSERT INTO public.seats VALUES (32, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (32, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (33, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (33, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (34, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (34, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (35, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (35, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (36, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (36, 0, 1, 2, 1);
INSERT INTO public.seats VALUES (36, 1, 0, 3, 2);
INSERT INTO public.seats VALUES (36, 1, 1, 4, 2);
INSERT INTO public.seats VALUES (37, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (37, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (37, 2, 0, 3, NULL);
INSERT INTO public.seats VALUES (37, 3, 0, 4, NULL);
INSERT INTO public.seats VALUES (38, 0, 0, 2, NULL);
INSERT INTO public.seats VALUES (38, 1, 0, 1, NULL);
INSERT INTO public.seats VALUES (39, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (40, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (39, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (40, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (42, 0, 0, 3, NULL);
INSERT INTO public.seats VALUES (42, 1, 0, 4, NULL);
INSERT INTO public.seats VALUES (41, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (41, 1, 0, 5, 2);
INSERT INTO public.seats VALUES (43, 0, 0, 1, 1);
INSERT INTO public.seats VALUES (43, 1, 0, 2, 2);
INSERT INTO public.seats VALUES (43, 2, 0, 8, 3);
INSERT INTO public.seats VALUES (44, 0, 0, 1, 2);
INSERT INTO public.seats VALUES (44, 1, 0, 2, 1);
INSERT INTO public.seats VALUES (44, 2, 0, 8, 3);
INSERT INTO public.seats VALUES (45, 0, 0, 9, 3);
INSERT INTO public.seats VALUES (45, 1, 0, 10, 2);
INSERT INTO public.seats VALUES (45, 2, 0, 11, 1);
INSERT INTO public.seats VALUES (46, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (46, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (47, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (47, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (48, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (48, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (49, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (49, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (50, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (50, 1, 0, 2, NULL);
INSERT INTO public.seats VALUES (51, 0, 0, 1, NULL);
INSERT INTO public.seats VALUES (51, 1, 0, 2, NULL);
SELECT pg_catalog.setval('public.changes_id_seq', 15, true);
SELECT pg_catalog.setval('public.draws_id_seq', 1, true);
SELECT pg_catalog.setval('public.groups_id_seq', 2, true);
SELECT pg_catalog.setval('public.imports_id_seq', 1, true);
SELECT pg_catalog.setval('public.matches_id_seq', 51, true);
SELECT pg_catalog.setval('public.players_id_seq', 11, true);
SELECT pg_catalog.setval('public.rule_sets_id_seq', 2, true);
SELECT pg_catalog.setval('public.seasons_id_seq', 3, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.attendances
    ADD CONSTRAINT pk_attendances PRIMARY KEY (draw_id, player_id);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT pk_changes PRIMARY KEY (id);
ALTER TABLE ONLY public.draws
    ADD CONSTRAINT pk_draws PRIMARY KEY (id);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT pk_groups PRIMARY KEY (id);
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT pk_imports PRIMARY KEY (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT pk_matches PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT pk_players PRIMARY KEY (id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT pk_receipts PRIMARY KEY (request);
ALTER TABLE ONLY public.rule_sets
    ADD CONSTRAINT pk_rule_sets PRIMARY KEY (id);
ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT pk_seasons PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT pk_seats PRIMARY KEY (match_id, side, "position");
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT uq_changes_match_id_token UNIQUE (match_id, token);
ALTER TABLE ONLY public.draws
    ADD CONSTRAINT uq_draws_group_id_token UNIQUE (group_id, token);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT uq_groups_edit_key UNIQUE (edit_key);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT uq_groups_public_id UNIQUE (public_id);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT uq_groups_token UNIQUE (token);
ALTER TABLE ONLY public.groups
    ADD CONSTRAINT uq_groups_view_key UNIQUE (view_key);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT uq_matches_group_id_token UNIQUE (group_id, token);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT uq_matches_public_id UNIQUE (public_id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT uq_matches_rematch_of_id UNIQUE (rematch_of_id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT uq_players_group_id_folded_name UNIQUE (group_id, folded_name);
CREATE INDEX ix_attendances_player_id ON public.attendances USING btree (player_id);
CREATE INDEX ix_groups_deleted_at ON public.groups USING btree (deleted_at);
CREATE INDEX ix_groups_restoring_since ON public.groups USING btree (restoring_since);
CREATE INDEX ix_imports_group_id ON public.imports USING btree (group_id);
CREATE INDEX ix_matches_draw_id ON public.matches USING btree (draw_id);
CREATE INDEX ix_matches_group_id_finished_discarded_played_on_id ON public.matches USING btree (group_id, finished, discarded, played_on, id);
CREATE INDEX ix_matches_group_id_played_on_id ON public.matches USING btree (group_id, played_on, id);
CREATE INDEX ix_matches_group_id_version ON public.matches USING btree (group_id, version);
CREATE INDEX ix_matches_import_id ON public.matches USING btree (import_id);
CREATE INDEX ix_matches_scoring_version ON public.matches USING btree (scoring_version);
CREATE UNIQUE INDEX ix_matches_table_key ON public.matches USING btree (table_key);
CREATE INDEX ix_receipts_at ON public.receipts USING btree (at);
CREATE INDEX ix_receipts_sender ON public.receipts USING btree (sender);
CREATE INDEX ix_rule_sets_group_id ON public.rule_sets USING btree (group_id);
CREATE INDEX ix_seasons_group_id ON public.seasons USING btree (group_id);
CREATE INDEX ix_seats_player_id ON public.seats USING btree (player_id);
ALTER TABLE ONLY public.attendances
    ADD CONSTRAINT fk_attendances_draw_id FOREIGN KEY (draw_id) REFERENCES public.draws(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.attendances
    ADD CONSTRAINT fk_attendances_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT fk_changes_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.draws
    ADD CONSTRAINT fk_draws_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.imports
    ADD CONSTRAINT fk_imports_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT fk_matches_rematch_of_id FOREIGN KEY (rematch_of_id) REFERENCES public.matches(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.players
    ADD CONSTRAINT fk_players_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_sets
    ADD CONSTRAINT fk_rule_sets_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT fk_seasons_group_id FOREIGN KEY (group_id) REFERENCES public.groups(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_match_id FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT fk_seats_player_id FOREIGN KEY (player_id) REFERENCES public.players(id) DEFERRABLE INITIALLY DEFERRED;
