/-! A priority queue shaped like a knockout bracket: every match records its winning score. -/

inductive Bracket where
  | player (score : Nat)
  | game (winner : Nat) (l r : Bracket)

open Bracket

def best : Bracket → Nat
  | player s => s
  | game w _ _ => w

def field : Bracket → List Nat
  | player s => [s]
  | game _ l r => field l ++ field r

def games : Bracket → Nat
  | player _ => 0
  | game _ l r => games l + games r + 1

def rounds : Bracket → Nat
  | player _ => 0
  | game _ l r => max (rounds l) (rounds r) + 1

def play (l r : Bracket) : Bracket := game (max (best l) (best r)) l r

inductive Fair : Bracket → Prop where
  | player (s : Nat) : Fair (player s)
  | game {l r : Bracket} : Fair l → Fair r → Fair (game (max (best l) (best r)) l r)

def audit : Bracket → Bool
  | player _ => true
  | game w l r => w == max (best l) (best r) && audit l && audit r

def enter (s : Nat) : Bracket → Bracket
  | player p => play (player p) (player s)
  | game _ l r => play (enter s r) l

def enterAll (ss : List Nat) (t : Bracket) : Bracket := ss.foldl (fun t s => enter s t) t

def replaceBest (s : Nat) : Bracket → Bracket
  | player _ => player s
  | game _ l r => if best r ≤ best l then play (replaceBest s l) r else play l (replaceBest s r)

def retire : Bracket → Option Bracket
  | player _ => none
  | game _ l r =>
    if best r ≤ best l then
      match retire l with
      | none => some r
      | some l' => some (play l' r)
    else
      match retire r with
      | none => some l
      | some r' => some (play l r')

def beaten : Bracket → List Nat
  | player _ => []
  | game _ l r => if best r ≤ best l then best r :: beaten l else best l :: beaten r

def bonus (d : Nat) : Bracket → Bracket
  | player s => player (s + d)
  | game w l r => game (w + d) (bonus d l) (bonus d r)

def qualifiers (cut : Nat) : Bracket → List Nat
  | player s => if cut ≤ s then [s] else []
  | game w l r => if w < cut then [] else qualifiers cut l ++ qualifiers cut r

def Seeded : Bracket → Prop
  | player _ => True
  | game _ l r => games r ≤ games l ∧ games l ≤ games r + 1 ∧ Seeded l ∧ Seeded r

theorem best_play (l r : Bracket) : best (play l r) = max (best l) (best r) := by
  rfl

theorem field_play (l r : Bracket) : field (play l r) = field l ++ field r := by
  rw [play, field]

theorem games_play (l r : Bracket) : games (play l r) = games l + games r + 1 := by
  simp [play, games]

theorem field_count (t : Bracket) : (field t).length = games t + 1 := by
  induction t <;> grind [field, games]

theorem field_nonempty (t : Bracket) : field t ≠ [] := by
  apply List.ne_nil_of_length_pos
  rw [field_count]
  omega

theorem rounds_le_games (t : Bracket) : rounds t ≤ games t := by
  induction t with
  | player s => exact Nat.le_refl 0
  | game w l r ihl ihr =>
    simp only [rounds, games]
    omega

theorem fair_game {w : Nat} {l r : Bracket} :
    Fair (game w l r) ↔ w = max (best l) (best r) ∧ Fair l ∧ Fair r := by
  constructor
  · intro h
    cases h
    simp [*]
  · rintro ⟨rfl, hl, hr⟩
    exact .game hl hr

theorem fair_play {l r : Bracket} : Fair (play l r) ↔ Fair l ∧ Fair r := by
  simp [play, fair_game]

theorem audit_correct (t : Bracket) : audit t ↔ Fair t := by
  induction t with
  | player s => simpa [audit] using Fair.player s
  | game w l r ihl ihr => grind [audit, fair_game]

theorem best_in_field {t : Bracket} (h : Fair t) : best t ∈ field t := by
  induction h with
  | player s => simp [best, field]
  | @game l r _ _ ihl ihr =>
    rw [best, field]
    grind

theorem nobody_beats_best {t : Bracket} (h : Fair t) : ∀ s ∈ field t, s ≤ best t := by
  induction h with
  | player s => simp [best, field]
  | game _ _ ihl ihr =>
    intro s hs
    rw [field, List.mem_append] at hs
    rw [best]
    grind

theorem best_le_iff {t : Bracket} (h : Fair t) (n : Nat) : best t ≤ n ↔ ∀ s ∈ field t, s ≤ n := by
  constructor
  · intro hn s hs
    exact Nat.le_trans (nobody_beats_best h s hs) hn
  · intro hn
    exact hn _ (best_in_field h)

theorem best_mono {t u : Bracket} (ht : Fair t) (hu : Fair u) (h : field t ⊆ field u) :
    best t ≤ best u := by
  apply nobody_beats_best hu
  apply h
  exact best_in_field ht

theorem draw_irrelevant {t u : Bracket} (ht : Fair t) (hu : Fair u) (h : (field t).Perm (field u)) :
    best t = best u := by
  have h₁ := best_mono ht hu h.subset
  have h₂ := best_mono hu ht h.symm.subset
  omega

theorem max?_field {t : Bracket} (h : Fair t) : (field t).max? = some (best t) := by
  rw [List.max?_eq_some_iff]
  exact ⟨best_in_field h, nobody_beats_best h⟩

theorem games_enter (s : Nat) (t : Bracket) : games (enter s t) = games t + 1 := by
  induction t <;> grind [enter, games_play, games]

theorem in_field_enter (s x : Nat) (t : Bracket) : x ∈ field (enter s t) ↔ x = s ∨ x ∈ field t := by
  fun_induction enter s t <;> grind [field_play, field]

theorem enter_perm (s : Nat) (t : Bracket) : (field (enter s t)).Perm (s :: field t) := by
  rw [List.perm_iff_count]
  intro x
  induction t <;> grind [enter, field_play, field]

theorem enter_fair (s : Nat) {t : Bracket} (h : Fair t) : Fair (enter s t) := by
  induction h with
  | player p => exact .game (.player p) (.player s)
  | game hl _ _ ihr =>
    rw [enter, fair_play]
    exact ⟨ihr, hl⟩

theorem best_enter (s : Nat) {t : Bracket} (h : Fair t) : best (enter s t) = max s (best t) := by
  induction h with
  | player p =>
    simp only [enter, play, best]
    omega
  | game _ _ _ ihr =>
    rw [enter, best_play, ihr, best]
    omega

theorem enter_seeded (s : Nat) {t : Bracket} (h : Seeded t) : Seeded (enter s t) := by
  induction t with
  | player p => simp [enter, play, Seeded, games]
  | game w l r _ ihr =>
    obtain ⟨h₁, h₂, hl, hr⟩ := h
    have := games_enter s r
    refine ⟨?_, ?_, ihr hr, hl⟩ <;> omega

theorem seeded_shallow {t : Bracket} (h : Seeded t) (k : Nat) (hk : games t < 2 ^ k) :
    rounds t ≤ k := by
  induction t generalizing k with
  | player s => simp [rounds]
  | game w l r ihl ihr =>
    obtain ⟨h₁, h₂, hl, hr⟩ := h
    rw [games] at hk
    cases k with
    | zero => omega
    | succ k =>
      have := ihl hl k (by omega)
      have := ihr hr k (by omega)
      grind [rounds]

theorem enterAll_cons (s : Nat) (ss : List Nat) (t : Bracket) :
    enterAll (s :: ss) t = enterAll ss (enter s t) := by
  simp [enterAll]

theorem enterAll_fair (ss : List Nat) {t : Bracket} (h : Fair t) : Fair (enterAll ss t) := by
  induction ss generalizing t with
  | nil => exact h
  | cons s ss ih =>
    rw [enterAll_cons]
    exact ih (enter_fair s h)

theorem games_enterAll (ss : List Nat) (t : Bracket) :
    games (enterAll ss t) = games t + ss.length := by
  unfold enterAll
  induction ss generalizing t <;> grind [games_enter]

theorem in_field_enterAll (x : Nat) (ss : List Nat) (t : Bracket) :
    x ∈ field (enterAll ss t) ↔ x ∈ ss ∨ x ∈ field t := by
  induction ss generalizing t with
  | nil => simp [enterAll]
  | cons s ss ih => grind [enterAll_cons, in_field_enter]

theorem entrant_le_best {x : Nat} {ss : List Nat} {t : Bracket} (h : Fair t) (hx : x ∈ ss) :
    x ≤ best (enterAll ss t) := by
  apply nobody_beats_best (enterAll_fair ss h)
  simp [in_field_enterAll, hx]

theorem games_replaceBest (s : Nat) (t : Bracket) : games (replaceBest s t) = games t := by
  fun_induction replaceBest s t <;> simp_all [games, games_play]

theorem replaceBest_fair (s : Nat) {t : Bracket} (h : Fair t) : Fair (replaceBest s t) := by
  induction h with
  | player p => constructor
  | game hl hr ihl ihr =>
    unfold replaceBest
    split <;> simp [fair_play, *]

theorem replaceBest_seeded (s : Nat) {t : Bracket} (h : Seeded t) : Seeded (replaceBest s t) := by
  fun_induction replaceBest s t <;> simp_all [Seeded, play, games_replaceBest]

theorem newcomer_plays (s : Nat) (t : Bracket) : s ∈ field (replaceBest s t) := by
  fun_induction replaceBest s t <;> simp_all [field, field_play]

theorem sum_replaceBest (s : Nat) {t : Bracket} (h : Fair t) :
    (field (replaceBest s t)).sum + best t = (field t).sum + s := by
  induction h with
  | player p => grind [replaceBest, field, best]
  | game _ _ ihl ihr =>
    rw [replaceBest, best, field]
    split <;> simp only [field_play, List.sum_append] <;> omega

theorem retire_none {t : Bracket} (h : retire t = none) : t = player (best t) := by
  cases t with
  | player s => rfl
  | game w l r =>
    unfold retire at h
    split at h <;> split at h <;> contradiction

theorem games_of_retire_none {t : Bracket} (h : retire t = none) : games t = 0 := by
  rw [retire_none h]
  rfl

theorem retire_games {t u : Bracket} (h : retire t = some u) : games u + 1 = games t := by
  fun_induction retire t generalizing u <;> grind [games, games_play, games_of_retire_none]

theorem retire_fair {t u : Bracket} (ht : Fair t) (h : retire t = some u) : Fair u := by
  fun_induction retire t generalizing u <;> grind [fair_game, fair_play]

theorem retire_sublist {t u : Bracket} (h : retire t = some u) : (field u).Sublist (field t) := by
  fun_induction retire t generalizing u <;> cases h <;> simp_all [field, field_play]

theorem runner_up_le {t u : Bracket} (ht : Fair t) (h : retire t = some u) : best u ≤ best t := by
  apply best_mono (retire_fair ht h) ht
  exact (retire_sublist h).subset

theorem beaten_short (t : Bracket) : (beaten t).length ≤ rounds t := by
  fun_induction beaten t <;> grind [rounds]

theorem beaten_in_field {t : Bracket} (h : Fair t) {s : Nat} (hs : s ∈ beaten t) : s ∈ field t := by
  induction h with
  | player p => simp [beaten] at hs
  | game hl hr ihl ihr =>
    have := best_in_field hl
    have := best_in_field hr
    grind [beaten, field]

theorem best_bonus (d : Nat) (t : Bracket) : best (bonus d t) = best t + d := by
  cases t <;> rfl

theorem field_bonus (d : Nat) (t : Bracket) : field (bonus d t) = (field t).map (· + d) := by
  induction t <;> simp [bonus, field, *]

theorem bonus_fair (d : Nat) {t : Bracket} (h : Fair t) : Fair (bonus d t) := by
  induction h with
  | player p => constructor
  | game _ _ ihl ihr =>
    rw [bonus, fair_game]
    refine ⟨?_, ihl, ihr⟩
    simp [best_bonus]

theorem bonus_play (d : Nat) (l r : Bracket) :
    bonus d (play l r) = play (bonus d l) (bonus d r) := by
  simp [play, bonus, best_bonus]

theorem qualifiers_filter (cut : Nat) {t : Bracket} (h : Fair t) :
    qualifiers cut t = (field t).filter (cut ≤ ·) := by
  induction t with
  | player s => grind [qualifiers, field]
  | game w l r ihl ihr =>
    rw [qualifiers]
    split
    · symm
      rw [List.filter_eq_nil_iff]
      intro s hs
      have := nobody_beats_best h s hs
      grind [best]
    · obtain ⟨_, hl, hr⟩ := fair_game.mp h
      simp [field, ihl hl, ihr hr]

theorem best_qualifies {cut : Nat} {t : Bracket} (h : Fair t) (hc : cut ≤ best t) :
    best t ∈ qualifiers cut t := by
  rw [qualifiers_filter cut h]
  simpa [hc] using best_in_field h
