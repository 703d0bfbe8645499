/-! Lists kept as a sequence of chunks, with loops that carry an accumulator across the chunks. -/

inductive Chunks (α : Type) where
  | done
  | more (chunk : List α) (rest : Chunks α)

namespace Chunks

variable {α β : Type}

def items : Chunks α → List α
  | done => []
  | more c r => c ++ r.items

def tally.go : Chunks α → Nat → Nat
  | done, n => n
  | more c r, n => go r (n + c.length)

def tally (c : Chunks α) : Nat := tally.go c 0

def turnAux : Chunks α → Chunks α → Chunks α
  | done, acc => acc
  | more c r, acc => turnAux r (more c.reverse acc)

def turn (c : Chunks α) : Chunks α := turnAux c done

def glue (a b : Chunks α) : Chunks α := turnAux a.turn b

def sweep (f : β → α → β) : β → Chunks α → β
  | b, done => b
  | b, more c r => sweep f (c.foldl f b) r

def peek : Chunks α → Nat → Option α
  | done, _ => none
  | more c r, i => if i < c.length then c[i]? else r.peek (i - c.length)

def feed (k : Nat) (x : α) : Chunks α → Chunks α
  | done => more [x] done
  | more c r => if c.length < k then more (x :: c) r else more [x] (more c r)

def feedAll (k : Nat) (xs : List α) (c : Chunks α) : Chunks α := xs.foldr (feed k) c

def pack (k : Nat) (xs : List α) : Chunks α := feedAll k xs done

inductive Tidy (k : Nat) : Chunks α → Prop
  | done : Tidy k done
  | more {c r} : c ≠ [] → c.length ≤ k → Tidy k r → Tidy k (more c r)

theorem tally.go_eq (c : Chunks α) (n) : tally.go c n = n + c.items.length := by
  induction c generalizing n <;> grind [tally.go, items]

theorem tally_eq (c : Chunks α) : c.tally = c.items.length := by
  simpa [tally] using tally.go_eq c 0

theorem tally_more (c : List α) (r) : (more c r).tally = c.length + r.tally := by
  simp only [tally_eq, items, List.length_append]

theorem tally_eq_zero {c : Chunks α} : c.tally = 0 ↔ c.items = [] := by
  rw [tally_eq, List.length_eq_zero_iff]

theorem items_turnAux (a b : Chunks α) : (turnAux a b).items = a.items.reverse ++ b.items := by
  induction a generalizing b <;> simp_all [turnAux, items]

theorem items_turn (a : Chunks α) : a.turn.items = a.items.reverse := by
  simpa [turn, items] using items_turnAux a done

theorem items_glue (a b : Chunks α) : (a.glue b).items = a.items ++ b.items := by
  rw [glue, items_turnAux, items_turn, List.reverse_reverse]

theorem tally_turn (a : Chunks α) : a.turn.tally = a.tally := by
  simp [tally_eq, items_turn]

theorem tally_glue (a b : Chunks α) : (a.glue b).tally = a.tally + b.tally := by
  simp [tally_eq, items_glue]

theorem turnAux_turnAux (a b c : Chunks α) :
    turnAux (turnAux a b) c = turnAux b (turnAux (turnAux a done) c) := by
  induction a generalizing b c with
  | done => rfl
  | more x r ih =>
    simp only [turnAux]
    rw [ih, ih (more _ done)]
    rfl

theorem glue_more (x : List α) (a b) : (more x a).glue b = more x (a.glue b) := by
  simp only [glue, turn, turnAux]
  rw [turnAux_turnAux]
  simp [turnAux]

theorem done_glue (b : Chunks α) : done.glue b = b := by
  rfl

theorem glue_done (a : Chunks α) : a.glue done = a := by
  induction a <;> simp [glue_more, done_glue, *]

theorem turn_turn (a : Chunks α) : a.turn.turn = a := by
  exact glue_done a

theorem turn_inj {a b : Chunks α} (h : a.turn = b.turn) : a = b := by
  simpa [turn_turn] using congrArg turn h

theorem glue_assoc (a b c : Chunks α) : (a.glue b).glue c = a.glue (b.glue c) := by
  induction a <;> simp [glue_more, done_glue, *]

theorem sweep_eq (f : β → α → β) (b c) : sweep f b c = c.items.foldl f b := by
  induction c generalizing b <;> simp_all [sweep, items]

theorem sweep_glue (f : β → α → β) (b c d) : sweep f b (glue c d) = sweep f (sweep f b c) d := by
  simp only [sweep_eq, items_glue, List.foldl_append]

theorem sweep_turn (f : β → α → β) (b c) :
    sweep f b (turn c) = c.items.foldr (fun x y => f y x) b := by
  rw [sweep_eq, items_turn, List.foldl_reverse]

theorem peek_eq (c : Chunks α) (i) : c.peek i = c.items[i]? := by
  fun_induction peek c i <;> grind [items]

theorem peek_eq_none {c : Chunks α} {i} : c.peek i = none ↔ c.tally ≤ i := by
  rw [peek_eq, tally_eq, List.getElem?_eq_none_iff]

theorem peek_tally (c : Chunks α) : c.peek c.tally = none := by
  simp [peek_eq_none]

theorem mem_of_peek {c : Chunks α} {i x} (h : c.peek i = some x) : x ∈ c.items := by
  rw [peek_eq] at h
  exact List.mem_of_getElem? h

theorem peek_glue_right (a b : Chunks α) (i) : (a.glue b).peek (a.tally + i) = b.peek i := by
  simp only [peek_eq, items_glue, tally_eq]
  grind

theorem peek_glue_tally (a b : Chunks α) : (a.glue b).peek a.tally = b.peek 0 := by
  simpa using peek_glue_right a b 0

theorem items_feed (k) (x : α) (c) : (feed k x c).items = x :: c.items := by
  fun_cases feed k x c <;> simp [items]

theorem items_feedAll (k) (xs : List α) (c) : (feedAll k xs c).items = xs ++ c.items := by
  induction xs <;> simp_all [feedAll, items_feed]

theorem items_pack (k) (xs : List α) : (pack k xs).items = xs := by
  simpa [pack, items] using items_feedAll k xs done

theorem tally_pack (k) (xs : List α) : (pack k xs).tally = xs.length := by
  rw [tally_eq, items_pack]

theorem peek_pack (k i) (xs : List α) : (pack k xs).peek i = xs[i]? := by
  rw [peek_eq, items_pack]

theorem pack_inj {j k} {xs ys : List α} (h : pack j xs = pack k ys) : xs = ys := by
  simpa only [items_pack] using congrArg items h

variable {k j : Nat} {a b : Chunks α}

theorem Tidy.rest {c} (h : Tidy k (.more c a)) : Tidy k a := by
  cases h
  assumption

theorem Tidy.mono (h : Tidy k a) (hj : k ≤ j) : Tidy j a := by
  induction h with
  | done => constructor
  | more h1 h2 _ ih => exact .more h1 (by omega) ih

theorem Tidy.succ (h : Tidy k a) : Tidy (k + 1) a := by
  exact h.mono (Nat.le_succ k)

theorem Tidy.turnAux (h : Tidy k a) (hb : Tidy k b) : Tidy k (turnAux a b) := by
  induction h generalizing b with
  | done => exact hb
  | more h1 h2 _ ih =>
    apply ih
    constructor <;> simp_all

theorem Tidy.turn (h : Tidy k a) : Tidy k a.turn := by
  exact h.turnAux .done

theorem Tidy.of_turn (h : Tidy k a.turn) : Tidy k a := by
  simpa only [turn_turn] using h.turn

theorem tidy_turn_iff : Tidy k a.turn ↔ Tidy k a := by
  exact ⟨Tidy.of_turn, Tidy.turn⟩

theorem Tidy.glue (h : Tidy k a) (hb : Tidy k b) : Tidy k (a.glue b) := by
  exact h.turn.turnAux hb

theorem Tidy.feed (h : Tidy k a) (hk : 0 < k) (x) : Tidy k (feed k x a) := by
  cases h <;> grind [Chunks.feed, Tidy]

theorem Tidy.feedAll (h : Tidy k a) (hk : 0 < k) (xs) : Tidy k (feedAll k xs a) := by
  induction xs with
  | nil => exact h
  | cons x xs ih => exact ih.feed hk x

theorem tidy_pack (hk : 0 < k) (xs : List α) : Tidy k (pack k xs) := by
  exact Tidy.done.feedAll hk xs

theorem Tidy.items_eq_nil (h : Tidy k a) : a.items = [] ↔ a = .done := by
  cases h <;> simp_all [items]

theorem Tidy.eq_done (h : Tidy k a) (e : a.tally = 0) : a = .done := by
  rwa [tally_eq_zero, h.items_eq_nil] at e

theorem exists_tidy (hk : 0 < k) (a : Chunks α) : ∃ b, Tidy k b ∧ b.items = a.items := by
  exact ⟨pack k a.items, tidy_pack hk _, items_pack _ _⟩

end Chunks
