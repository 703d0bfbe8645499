/-! A stack stored in an `Array`, and small programs on arrays and vectors. -/

structure Stack (α : Type) where
  data : Array α

namespace Stack
variable {α : Type} (s : Stack α) (x : α)

def depth : Nat := s.data.size
def push : Stack α := ⟨s.data.push x⟩
def drop : Stack α := ⟨s.data.pop⟩
def peek : Option α := s.data.back?
def view : List α := s.data.toList.reverse
def load (xs : List α) : Stack α := xs.foldl push s

theorem depth_push : (s.push x).depth = s.depth + 1 := by
  simp [depth, push]

theorem depth_drop : s.drop.depth = s.depth - 1 := by
  simp [depth, drop]

theorem peek_push : (s.push x).peek = some x := by
  simp [peek, push]

theorem drop_push : (s.push x).drop = s := by
  simp [drop, push]

theorem view_push : (s.push x).view = x :: s.view := by
  simp [view, push]

theorem view_inj (t : Stack α) (h : s.view = t.view) : s = t := by
  cases s
  cases t
  simpa [view, Array.toList_inj] using h

theorem push_inj (t : Stack α) (y : α) (h : s.push x = t.push y) : s = t ∧ x = y := by
  constructor
  · simpa [drop_push] using congrArg drop h
  · simpa [peek_push] using congrArg peek h

theorem view_load (xs : List α) : (s.load xs).view = xs.reverse ++ s.view := by
  unfold load
  induction xs generalizing s with
  | nil => rfl
  | cons y ys ih => simp [ih, view_push]

theorem length_view : s.view.length = s.depth := by
  simp [view, depth]

theorem depth_load (xs : List α) : (s.load xs).depth = xs.length + s.depth := by
  simp [← length_view, view_load]

end Stack

def tabulate (f : Nat → α) : Nat → Array α
  | 0 => #[]
  | n + 1 => (tabulate f n).push (f n)

def scanFor (a : Array Nat) (v i : Nat) : Option Nat :=
  if h : i < a.size then if a[i] = v then some i else scanFor a v (i + 1) else none

def tick (c : Vector Nat n) (i : Fin n) : Vector Nat n := c.set i (c[i] + 1)

def plus (u v : Vector Nat n) : Vector Nat n := Vector.zipWith (· + ·) u v

@[simp] theorem size_tabulate (f : Nat → α) (n : Nat) : (tabulate f n).size = n := by
  induction n <;> simp [tabulate, *]

theorem toList_tabulate (f : Nat → α) (n : Nat) : (tabulate f n).toList = (List.range n).map f := by
  induction n with
  | zero => rfl
  | succ n ih => simp [tabulate, List.range_succ, ih]

theorem get_tabulate (f : Nat → α) {n i : Nat} (h : i < n) : (tabulate f n)[i]? = some (f i) := by
  induction n <;> grind [tabulate, size_tabulate]

theorem map_tabulate (f : Nat → α) (g : α → β) (n : Nat) : (tabulate f n).map g = tabulate (g ∘ f) n := by
  induction n <;> simp [tabulate, *]

theorem scanFor_hit {a : Array Nat} {v i j : Nat} (h : scanFor a v i = some j) : i ≤ j ∧ a[j]? = some v := by
  fun_induction scanFor a v i <;> grind

theorem scanFor_miss {a : Array Nat} {v i : Nat} (h : scanFor a v i = none) : ∀ j, i ≤ j → a[j]? ≠ some v := by
  fun_induction scanFor a v i <;> grind

theorem scanFor_absent {a : Array Nat} {v : Nat} (h : scanFor a v 0 = none) : v ∉ a := by
  intro hv
  obtain ⟨j, hj⟩ := Array.mem_iff_getElem?.mp hv
  exact scanFor_miss h j (Nat.zero_le j) hj

theorem tick_same (c : Vector Nat n) (i : Fin n) : (tick c i)[i] = c[i] + 1 := by
  simp [tick]

theorem tick_mono (c : Vector Nat n) (i j : Fin n) : c[j] ≤ (tick c i)[j] := by
  grind [tick]

theorem plus_comm (u v : Vector Nat n) : plus u v = plus v u := by
  ext i hi
  simp [plus, Nat.add_comm]

theorem plus_zero (u : Vector Nat n) : plus u (Vector.replicate n 0) = u := by
  ext i hi
  simp [plus]

theorem tick_plus (u v : Vector Nat n) (i : Fin n) : tick (plus u v) i = plus (tick u i) v := by
  ext j hj
  grind [tick, plus]
