/-! Prefixes, suffixes, indexing and pairing of lists, defined from scratch. -/

namespace Slices
variable {A B : Type}

def firstN : List A → Nat → List A
  | x :: xs, n + 1 => x :: firstN xs n
  | _, _ => []

def skipN : List A → Nat → List A
  | _ :: xs, n + 1 => skipN xs n
  | xs, _ => xs

def nth : List A → Nat → Option A
  | [], _ => none
  | x :: xs, n => if n = 0 then some x else nth xs (n - 1)

def pairUp : List A → List B → List (A × B)
  | x :: xs, y :: ys => (x, y) :: pairUp xs ys
  | _, _ => []

def unpair : List (A × B) → List A × List B
  | [] => ([], [])
  | (x, y) :: ps => (x :: (unpair ps).1, y :: (unpair ps).2)

@[simp] theorem firstN_zero (xs : List A) : firstN xs 0 = [] := by
  cases xs <;> rfl

@[simp] theorem skipN_zero (xs : List A) : skipN xs 0 = xs := by
  cases xs <;> rfl

theorem first_skip (xs : List A) (n : Nat) : firstN xs n ++ skipN xs n = xs := by
  induction xs generalizing n with
  | nil => rfl
  | cons x xs ih => cases n <;> simp [firstN, skipN, ih]

theorem firstN_len (xs : List A) (n : Nat) : (firstN xs n).length = min xs.length n := by
  induction xs generalizing n with
  | nil => simp [firstN]
  | cons x xs ih => cases n <;> simp [firstN, ih]

theorem skipN_len (xs : List A) (n : Nat) : (skipN xs n).length = xs.length - n := by
  have h := congrArg List.length (first_skip xs n)
  rw [List.length_append, firstN_len] at h
  omega

theorem skipN_all (xs : List A) (n : Nat) (h : xs.length ≤ n) : skipN xs n = [] := by
  apply List.eq_nil_of_length_eq_zero
  rw [skipN_len]
  omega

theorem firstN_all (xs : List A) (n : Nat) (h : xs.length ≤ n) : firstN xs n = xs := by
  simpa [skipN_all xs n h] using first_skip xs n

theorem skip_skip (xs : List A) (m n : Nat) : skipN (skipN xs m) n = skipN xs (n + m) := by
  induction xs generalizing m with
  | nil => rfl
  | cons x xs ih =>
    cases m with
    | zero => simp
    | succ m => exact ih m

theorem first_first (xs : List A) (m n : Nat) : firstN (firstN xs m) n = firstN xs (min m n) := by
  induction xs generalizing m n with
  | nil => rfl
  | cons x xs ih => cases m <;> cases n <;> simp [firstN, ih]

theorem firstN_app (xs ys : List A) : firstN (xs ++ ys) xs.length = xs := by
  induction xs <;> simp [firstN, *]

theorem firstN_subset (xs : List A) (n : Nat) (x : A) (h : x ∈ firstN xs n) : x ∈ xs := by
  rw [← first_skip xs n]
  exact List.mem_append_left _ h

theorem nth_none (xs : List A) (n : Nat) : nth xs n = none ↔ xs.length ≤ n := by
  fun_induction nth xs n <;> grind

theorem nth_skip (xs : List A) (m i : Nat) : nth (skipN xs m) i = nth xs (i + m) := by
  induction xs generalizing m with
  | nil => rfl
  | cons x xs ih => cases m <;> simp [skipN, nth, ih]

theorem nth_of_mem (xs : List A) (x : A) (h : x ∈ xs) : ∃ i, nth xs i = some x := by
  induction h with
  | head ys => exact ⟨0, rfl⟩
  | tail y _ ih =>
    obtain ⟨i, hi⟩ := ih
    refine ⟨i + 1, ?_⟩
    simp [nth, hi]

theorem pairUp_len (xs : List A) (ys : List B) : (pairUp xs ys).length = min xs.length ys.length := by
  induction xs generalizing ys with
  | nil => simp [pairUp]
  | cons x xs ih => cases ys <;> simp [pairUp, ih]

theorem pair_unpair (ps : List (A × B)) : pairUp (unpair ps).1 (unpair ps).2 = ps := by
  induction ps <;> simp_all [unpair, pairUp]

theorem unpair_pair (xs : List A) (ys : List B) (h : xs.length = ys.length) : unpair (pairUp xs ys) = (xs, ys) := by
  induction xs generalizing ys with
  | nil => cases ys <;> simp_all [pairUp, unpair]
  | cons x xs ih =>
    cases ys with
    | nil => simp at h
    | cons y ys =>
      have := ih ys (by simpa using h)
      simp [pairUp, unpair, this]

theorem pairUp_mem (xs : List A) (ys : List B) (a : A) (b : B) (h : (a, b) ∈ pairUp xs ys) : a ∈ xs ∧ b ∈ ys := by
  fun_induction pairUp xs ys <;> grind

theorem pairUp_self (xs : List A) : pairUp xs xs = xs.map fun x => (x, x) := by
  induction xs <;> simp [pairUp, *]

theorem first_pairUp (xs : List A) (ys : List B) (n : Nat) :
    firstN (pairUp xs ys) n = pairUp (firstN xs n) (firstN ys n) := by
  induction n generalizing xs ys with
  | zero => simp [pairUp]
  | succ n ih => cases xs <;> cases ys <;> simp [pairUp, firstN, ih]

end Slices
