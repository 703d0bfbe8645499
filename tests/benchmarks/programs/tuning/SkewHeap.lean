/-! Skew heaps of natural numbers: union, insertion and removal of the root. -/

inductive Heap where
  | nil
  | node (x : Nat) (a b : Heap)

namespace Heap

@[simp] def card : Heap → Nat
  | nil => 0
  | node _ a b => card a + card b + 1

def mult (v : Nat) : Heap → Nat
  | nil => 0
  | node x a b => mult v a + mult v b + if x = v then 1 else 0

def Above (k : Nat) : Heap → Prop
  | nil => True
  | node x a b => k ≤ x ∧ Above k a ∧ Above k b

inductive Valid : Heap → Prop
  | nil : Valid nil
  | node {x a b} : Above x a → Above x b → Valid a → Valid b → Valid (node x a b)

def union : Heap → Heap → Heap
  | nil, h => h
  | h, nil => h
  | node x a b, node y c d =>
    if x ≤ y then node x (union b (node y c d)) a else node y (union (node x a b) d) c

def push (v : Nat) (h : Heap) : Heap := union (node v nil nil) h

def top : Heap → Option Nat
  | nil => none
  | node x _ _ => some x

def pop : Heap → Heap
  | nil => nil
  | node _ a b => union a b

def ofList (l : List Nat) : Heap := l.foldr push nil

theorem union_nil (h : Heap) : union h nil = h := by
  cases h <;> simp [union]

theorem card_union (g h : Heap) : card (union g h) = card g + card h := by
  fun_induction union g h <;> grind [card]

theorem mult_union (v : Nat) (g h : Heap) : mult v (union g h) = mult v g + mult v h := by
  fun_induction union g h <;> grind [mult]

theorem card_push (v : Nat) (h : Heap) : card (push v h) = card h + 1 := by
  simp [push, card_union, Nat.add_comm]

theorem card_pop (h : Heap) : card h.pop = card h - 1 := by
  cases h with
  | nil => rfl
  | node x a b => simp [pop, card_union]

theorem mult_push_self (v : Nat) (h : Heap) : mult v (push v h) = mult v h + 1 := by
  simp [push, mult_union, mult]
  omega

theorem mult_push_ne {v w : Nat} (hne : w ≠ v) (h : Heap) : mult v (push w h) = mult v h := by
  simp [push, mult_union, mult, hne]

theorem Above.mono {j k : Nat} {h : Heap} (ha : Above k h) (hjk : j ≤ k) : Above j h := by
  induction h with
  | nil => trivial
  | node x a b iha ihb =>
    obtain ⟨h1, h2, h3⟩ := ha
    exact ⟨by omega, iha h2, ihb h3⟩

theorem above_union (k : Nat) (g h : Heap) : Above k (union g h) ↔ Above k g ∧ Above k h := by
  fun_induction union g h <;> grind [Above]

theorem valid_node {x : Nat} {a b : Heap} : Valid (node x a b) ↔ Above x a ∧ Above x b ∧ Valid a ∧ Valid b := by
  constructor
  · intro h
    cases h
    simp [*]
  · rintro ⟨h1, h2, h3, h4⟩
    exact .node h1 h2 h3 h4

theorem valid_union {g h : Heap} (hg : Valid g) (hh : Valid h) : Valid (union g h) := by
  fun_induction union g h <;> grind [valid_node, above_union, Above, Above.mono]

theorem valid_single (v : Nat) : Valid (node v nil nil) := by
  simp [valid_node, Above, Valid.nil]

theorem Valid.push {h : Heap} (hv : Valid h) (v : Nat) : Valid (push v h) := by
  exact valid_union (valid_single v) hv

theorem Valid.pop {h : Heap} (hv : Valid h) : Valid h.pop := by
  cases hv with
  | nil => constructor
  | node _ _ ha hb => exact valid_union ha hb

theorem mult_of_above {k v : Nat} {h : Heap} (ha : Above k h) (hv : v < k) : mult v h = 0 := by
  induction h <;> grind [Above, mult]

theorem top_least {h : Heap} {m v : Nat} (hv : Valid h) (ht : h.top = some m) (hm : 0 < mult v h) : m ≤ v := by
  cases hv with
  | nil => cases ht
  | node ha hb _ _ => grind [top, mult, mult_of_above]

theorem mult_pop {h : Heap} {m : Nat} (ht : h.top = some m) : mult m h.pop + 1 = mult m h := by
  cases h <;> simp_all [top, pop, mult, mult_union]

theorem valid_ofList (l : List Nat) : Valid (ofList l) := by
  induction l with
  | nil => constructor
  | cons v l ih => exact ih.push v

theorem card_ofList (l : List Nat) : card (ofList l) = l.length := by
  unfold ofList
  induction l <;> simp [card_push, *]

theorem mult_ofList (v : Nat) (l : List Nat) : mult v (ofList l) = l.count v := by
  unfold ofList
  induction l with
  | nil => rfl
  | cons w l ih => by_cases h : w = v <;> simp [mult_push_self, mult_push_ne, h, ih]

end Heap
