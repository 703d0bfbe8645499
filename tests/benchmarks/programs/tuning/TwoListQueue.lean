/-! A first-in first-out queue made of two lists, specified by its contents. -/

structure Fifo (α : Type) where
  front : List α
  back : List α

namespace Fifo
variable {α β : Type}

def contents (q : Fifo α) : List α := q.front ++ q.back.reverse
def empty : Fifo α := ⟨[], []⟩
def size (q : Fifo α) : Nat := q.front.length + q.back.length
def isEmpty (q : Fifo α) : Bool := q.front.isEmpty && q.back.isEmpty
def push (q : Fifo α) (x : α) : Fifo α := { q with back := x :: q.back }
def map (f : α → β) (q : Fifo α) : Fifo β := ⟨q.front.map f, q.back.map f⟩
def reverse (q : Fifo α) : Fifo α := ⟨q.back, q.front⟩
def Tidy (q : Fifo α) : Prop := q.front = [] → q.back = []

def settle : Fifo α → Fifo α
  | ⟨[], b⟩ => ⟨b.reverse, []⟩
  | q => q

def pop (q : Fifo α) : Option (α × Fifo α) :=
  match q.front with
  | x :: f => some (x, ⟨f, q.back⟩)
  | [] =>
    match q.back.reverse with
    | [] => none
    | x :: f => some (x, ⟨f, []⟩)

def pushAll (q : Fifo α) : List α → Fifo α
  | [] => q
  | x :: xs => (q.push x).pushAll xs

@[simp] theorem contents_empty : (empty : Fifo α).contents = [] := by
  rfl

@[simp] theorem contents_push (q : Fifo α) (x : α) : (q.push x).contents = q.contents ++ [x] := by
  simp [contents, push]

theorem size_eq (q : Fifo α) : q.size = q.contents.length := by
  simp [size, contents]

theorem size_push (q : Fifo α) (x : α) : (q.push x).size = q.size + 1 := by
  simp [size_eq]

theorem isEmpty_iff (q : Fifo α) : q.isEmpty = true ↔ q.contents = [] := by
  simp [isEmpty, contents]

theorem contents_settle (q : Fifo α) : q.settle.contents = q.contents := by
  unfold settle
  split <;> simp [contents]

theorem settle_tidy (q : Fifo α) : q.settle.Tidy := by
  obtain ⟨f, b⟩ := q
  cases f <;> simp [settle, Tidy]

theorem settle_of_tidy {q : Fifo α} (h : q.Tidy) : q.settle = q := by
  obtain ⟨f, b⟩ := q
  cases f <;> simp_all [settle, Tidy]

theorem settle_settle (q : Fifo α) : q.settle.settle = q.settle := by
  exact settle_of_tidy (settle_tidy q)

theorem pop_none (q : Fifo α) : q.pop = none ↔ q.contents = [] := by
  unfold pop contents
  split
  · simp_all
  · split <;> simp [*]

theorem pop_some {q r : Fifo α} {x : α} (h : q.pop = some (x, r)) : q.contents = x :: r.contents := by
  unfold pop at h
  grind [contents]

theorem size_pop {q r : Fifo α} {x : α} (h : q.pop = some (x, r)) : r.size < q.size := by
  simp [size_eq, pop_some h]

theorem pop_head (q : Fifo α) : q.pop.map Prod.fst = q.contents.head? := by
  cases h : q.pop with
  | none => simp [(pop_none q).mp h]
  | some p =>
    obtain ⟨x, r⟩ := p
    simp [pop_some h]

theorem pop_push_ne_none (q : Fifo α) (x : α) : (q.push x).pop ≠ none := by
  simp [pop_none]

theorem contents_pushAll (q : Fifo α) (xs : List α) : (q.pushAll xs).contents = q.contents ++ xs := by
  induction xs generalizing q with
  | nil => simp [pushAll]
  | cons x xs ih => simp [pushAll, ih]

theorem pushAll_append (q : Fifo α) (xs ys : List α) : q.pushAll (xs ++ ys) = (q.pushAll xs).pushAll ys := by
  induction xs generalizing q with
  | nil => rfl
  | cons x xs ih => exact ih _

theorem first_in_first_out (x : α) (xs : List α) : (empty.pushAll (x :: xs)).pop.map Prod.fst = some x := by
  rw [pop_head, contents_pushAll]
  simp

theorem contents_map (f : α → β) (q : Fifo α) : (q.map f).contents = q.contents.map f := by
  simp [contents, map]

theorem contents_reverse (q : Fifo α) : q.reverse.contents = q.contents.reverse := by
  simp [contents, reverse]

theorem contents_not_injective : ∃ p q : Fifo Nat, p.contents = q.contents ∧ p ≠ q := by
  refine ⟨⟨[0], []⟩, ⟨[], [0]⟩, rfl, ?_⟩
  simp

end Fifo
