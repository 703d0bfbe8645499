/-! The longest shared beginning of lists, and what is left after it. -/

universe u v

variable {α : Type u} {β : Type v} [DecidableEq α]

def stem : List α → List α → List α
  | x :: xs, y :: ys => if x = y then x :: stem xs ys else []
  | _, _ => []

def forkAt (n : Nat) : List α → List α → Nat
  | x :: xs, y :: ys => if x = y then forkAt (n + 1) xs ys else n
  | _, _ => n

def peel : List α → List α → Option (List α)
  | [], l => some l
  | _ :: _, [] => none
  | p :: ps, x :: xs => if p = x then peel ps xs else none

def branch (a b : List α) : List α := a.drop (stem a b).length

def ending (a b : List α) : List α := (stem a.reverse b.reverse).reverse

def stemAll (a : List α) : List (List α) → List α
  | [] => a
  | b :: bs => stemAll (stem a b) bs

def hops (a b : List α) : Nat := (branch a b).length + (branch b a).length

@[simp] theorem stem_nil_left (b : List α) : stem [] b = [] := by
  simp [stem]

@[simp] theorem stem_nil_right (a : List α) : stem a [] = [] := by
  cases a <;> simp [stem]

@[simp] theorem stem_self (a : List α) : stem a a = a := by
  induction a <;> simp_all [stem]

theorem stem_comm (a b : List α) : stem a b = stem b a := by
  induction a generalizing b with
  | nil => simp
  | cons x xs ih => cases b <;> grind [stem]

theorem stem_prefix_left (a b : List α) : stem a b <+: a := by
  fun_induction stem a b <;> simp_all

theorem stem_prefix_right (a b : List α) : stem a b <+: b := by
  rw [stem_comm]
  apply stem_prefix_left

theorem stem_append_append (c a b : List α) : stem (c ++ a) (c ++ b) = c ++ stem a b := by
  induction c <;> simp_all [stem]

theorem prefix_stem_iff {a b c : List α} : c <+: stem a b ↔ c <+: a ∧ c <+: b := by
  constructor
  · intro h
    exact ⟨h.trans (stem_prefix_left a b), h.trans (stem_prefix_right a b)⟩
  · rintro ⟨⟨s, rfl⟩, ⟨t, rfl⟩⟩
    simp [stem_append_append]

theorem stem_eq_left {a b : List α} : stem a b = a ↔ a <+: b := by
  constructor
  · intro h
    rw [← h]
    exact stem_prefix_right a b
  · rintro ⟨t, rfl⟩
    simpa using stem_append_append a [] t

theorem stem_eq_right {a b : List α} : stem a b = b ↔ b <+: a := by
  rw [stem_comm, stem_eq_left]

theorem stem_mono {a b c d : List α} (h : a <+: c) (g : b <+: d) : stem a b <+: stem c d := by
  rw [prefix_stem_iff]
  constructor
  · exact (stem_prefix_left a b).trans h
  · exact (stem_prefix_right a b).trans g

theorem length_stem_le (a b : List α) : (stem a b).length ≤ min a.length b.length := by
  have h1 := (stem_prefix_left a b).length_le
  have h2 := (stem_prefix_right a b).length_le
  omega

theorem stem_take (a : List α) (n : Nat) : stem (a.take n) a = a.take n := by
  rw [stem_eq_left]
  exact List.take_prefix n a

theorem take_length_stem (a b : List α) : a.take (stem a b).length = stem a b := by
  symm
  rw [← List.prefix_iff_eq_take]
  apply stem_prefix_left

theorem mem_of_mem_stem {a b : List α} {x : α} (h : x ∈ stem a b) : x ∈ a ∧ x ∈ b := by
  fun_induction stem a b <;> grind

theorem getElem?_before_fork {a b : List α} {i : Nat} (h : i < (stem a b).length) :
    a[i]? = b[i]? := by
  fun_induction stem a b generalizing i with
  | case1 xs y ys ih => cases i <;> simp_all
  | case2 => simp at h
  | case3 => simp at h

theorem getElem?_at_fork {a b : List α} (h : a ≠ b) :
    a[(stem a b).length]? ≠ b[(stem a b).length]? := by
  induction a generalizing b with
  | nil => cases b <;> simp_all
  | cons x xs ih =>
    cases b with
    | nil => simp
    | cons y ys => by_cases e : x = y <;> simp_all [stem]

theorem map_stem_prefix [DecidableEq β] (f : α → β) (a b : List α) :
    (stem a b).map f <+: stem (a.map f) (b.map f) := by
  refine prefix_stem_iff.mpr ⟨?_, ?_⟩
  · exact (stem_prefix_left a b).map f
  · exact (stem_prefix_right a b).map f

theorem stem_replicate (x : α) (m n : Nat) :
    stem (List.replicate m x) (List.replicate n x) = List.replicate (min m n) x := by
  induction m generalizing n with
  | zero => simp
  | succ m ih => cases n <;> simp [List.replicate_succ, stem, ih]

theorem forkAt_eq (n : Nat) (a b : List α) : forkAt n a b = n + (stem a b).length := by
  fun_induction stem a b generalizing n <;> grind [forkAt]

theorem forkAt_comm (n : Nat) (a b : List α) : forkAt n a b = forkAt n b a := by
  rw [forkAt_eq, forkAt_eq, stem_comm]

theorem peel_append (p l : List α) : peel p (p ++ l) = some l := by
  induction p <;> simp_all [peel]

theorem peel_eq_some {p l r : List α} : peel p l = some r ↔ l = p ++ r := by
  fun_induction peel p l <;> grind

theorem isSome_peel {p l : List α} : (peel p l).isSome ↔ p <+: l := by
  rw [Option.isSome_iff_exists]
  constructor
  · rintro ⟨r, h⟩
    exact ⟨r, (peel_eq_some.mp h).symm⟩
  · rintro ⟨r, rfl⟩
    exact ⟨r, peel_append p r⟩

theorem peel_too_long {p l : List α} (h : l.length < p.length) : peel p l = none := by
  cases e : peel p l with
  | none => rfl
  | some r =>
    rw [peel_eq_some] at e
    grind

theorem peel_peel (p q l : List α) : (peel p l).bind (peel q) = peel (p ++ q) l := by
  ext r
  simp [Option.bind_eq_some_iff, peel_eq_some]

theorem peel_suffix {p l r : List α} (h : peel p l = some r) : r <:+ l := by
  obtain rfl := peel_eq_some.mp h
  simp

theorem stem_append_branch (a b : List α) : stem a b ++ branch a b = a := by
  have := List.take_append_drop (stem a b).length a
  rwa [take_length_stem] at this

theorem peel_stem (a b : List α) : peel (stem a b) a = some (branch a b) := by
  rw [peel_eq_some, stem_append_branch]

theorem branch_eq_nil {a b : List α} : branch a b = [] ↔ a <+: b := by
  rw [← stem_eq_left]
  have := stem_append_branch a b
  constructor
  · intro h
    simpa [h] using this
  · intro h
    simp [branch, h]

theorem branch_append_append (c a b : List α) : branch (c ++ a) (c ++ b) = branch a b := by
  simp [branch, stem_append_append]

theorem stem_branches (a b : List α) : stem (branch a b) (branch b a) = [] := by
  have h := stem_append_append (stem a b) (branch a b) (branch b a)
  have hb : stem a b ++ branch b a = b := by
    rw [stem_comm, stem_append_branch]
  rw [stem_append_branch, hb] at h
  simpa using h

theorem suffix_ending_iff {a b c : List α} : c <:+ ending a b ↔ c <:+ a ∧ c <:+ b := by
  rw [← List.reverse_prefix]
  simp [ending, prefix_stem_iff]

theorem ending_suffix (a b : List α) : ending a b <:+ a := by
  exact (suffix_ending_iff.mp (List.suffix_refl _)).1

theorem ending_append_append (a b c : List α) : ending (a ++ c) (b ++ c) = ending a b ++ c := by
  simp [ending, stem_append_append]

theorem ending_comm (a b : List α) : ending a b = ending b a := by
  unfold ending
  rw [stem_comm]

theorem prefix_stemAll_iff {a c : List α} {bs : List (List α)} :
    c <+: stemAll a bs ↔ c <+: a ∧ ∀ b ∈ bs, c <+: b := by
  fun_induction stemAll a bs <;> simp_all [prefix_stem_iff, and_assoc]

theorem stemAll_prefix {a b : List α} {bs : List (List α)} (h : b ∈ bs) : stemAll a bs <+: b := by
  have := (prefix_stemAll_iff (a := a) (bs := bs)).mp (List.prefix_refl _)
  exact this.2 b h

theorem stemAll_eq_foldl (a : List α) (bs : List (List α)) : stemAll a bs = bs.foldl stem a := by
  induction bs generalizing a <;> simp_all [stemAll]

theorem hops_comm (a b : List α) : hops a b = hops b a := by
  grind [hops]

theorem hops_add (a b : List α) : hops a b + 2 * (stem a b).length = a.length + b.length := by
  simp only [hops, branch, List.length_drop]
  rw [stem_comm b a]
  have := length_stem_le a b
  omega

theorem hops_eq_zero {a b : List α} : hops a b = 0 ↔ a = b := by
  constructor
  · intro h
    obtain ⟨h1, h2⟩ : a <+: b ∧ b <+: a := by simpa [hops, branch_eq_nil] using h
    exact h1.eq_of_length_le h2.length_le
  · rintro rfl
    simp [hops, branch]

theorem hops_append (a t : List α) : hops a (a ++ t) = t.length := by
  have h := hops_add a (a ++ t)
  rw [stem_eq_left.mpr (List.prefix_append a t)] at h
  grind
