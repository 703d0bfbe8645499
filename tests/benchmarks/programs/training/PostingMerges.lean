/-! Two-pointer union, intersection and difference of strictly ascending posting lists. -/

namespace Postings

def Asc : List Nat → Prop
  | [] => True
  | x :: xs => (∀ y ∈ xs, x < y) ∧ Asc xs

def orMerge : List Nat → List Nat → List Nat
  | [], ys => ys
  | xs, [] => xs
  | x :: xs, y :: ys =>
    if x < y then x :: orMerge xs (y :: ys)
    else if y < x then y :: orMerge (x :: xs) ys
    else x :: orMerge xs ys

def andMerge : List Nat → List Nat → List Nat
  | [], _ => []
  | _, [] => []
  | x :: xs, y :: ys =>
    if x < y then andMerge xs (y :: ys)
    else if y < x then andMerge (x :: xs) ys
    else x :: andMerge xs ys

def notMerge : List Nat → List Nat → List Nat
  | [], _ => []
  | xs, [] => xs
  | x :: xs, y :: ys =>
    if x < y then x :: notMerge xs (y :: ys)
    else if y < x then notMerge (x :: xs) ys
    else notMerge xs ys

def probe (d : Nat) : List Nat → Bool
  | [] => false
  | x :: xs => if x < d then probe d xs else x == d

def anyTerm (ls : List (List Nat)) : List Nat := ls.foldl orMerge []

variable {a b c : List Nat} {d : Nat}

theorem asc_iff_pairwise : Asc a ↔ a.Pairwise (· < ·) := by
  induction a <;> simp [Asc, *]

theorem Asc.sublist (h : Asc b) (s : a.Sublist b) : Asc a := by
  rw [asc_iff_pairwise] at *
  exact h.sublist s

theorem Asc.nodup (h : Asc a) : a.Nodup := by
  induction a <;> grind [Asc]

theorem Asc.take (h : Asc a) (n : Nat) : Asc (a.take n) := by
  apply h.sublist
  apply List.take_sublist

theorem Asc.shift (h : Asc a) (n : Nat) : Asc (a.map (· + n)) := by
  rw [asc_iff_pairwise] at *
  simpa [List.pairwise_map] using h

theorem Asc.ext (ha : Asc a) (hb : Asc b) (h : ∀ d, d ∈ a ↔ d ∈ b) : a = b := by
  induction a generalizing b with
  | nil => simp_all [List.eq_nil_iff_forall_not_mem]
  | cons x a ih =>
    cases b with
    | nil => simpa using h x
    | cons y b =>
      have hx := h x
      have hy := h y
      obtain rfl : x = y := by grind [Asc]
      congr 1
      apply ih ha.2 hb.2
      intro d
      specialize h d
      grind [Asc]

theorem probe_iff (h : Asc a) : probe d a ↔ d ∈ a := by
  induction a <;> grind [probe, Asc]

theorem mem_orMerge : d ∈ orMerge a b ↔ d ∈ a ∨ d ∈ b := by
  fun_induction orMerge a b <;> grind

theorem orMerge_nil : orMerge a [] = a := by
  cases a <;> simp [orMerge]

theorem Asc.or (ha : Asc a) (hb : Asc b) : Asc (orMerge a b) := by
  fun_induction orMerge a b <;> grind [Asc, mem_orMerge]

theorem andMerge_left (a b : List Nat) : (andMerge a b).Sublist a := by
  fun_induction andMerge a b <;> grind

theorem andMerge_right (a b : List Nat) : (andMerge a b).Sublist b := by
  fun_induction andMerge a b <;> grind

theorem notMerge_sublist (a b : List Nat) : (notMerge a b).Sublist a := by
  fun_induction notMerge a b <;> grind

theorem Asc.and (ha : Asc a) (b : List Nat) : Asc (andMerge a b) := by
  exact ha.sublist (andMerge_left a b)

theorem Asc.minus (ha : Asc a) (b : List Nat) : Asc (notMerge a b) := by
  exact ha.sublist (notMerge_sublist a b)

theorem mem_andMerge (ha : Asc a) (hb : Asc b) : d ∈ andMerge a b ↔ d ∈ a ∧ d ∈ b := by
  fun_induction andMerge a b <;> grind [Asc]

theorem mem_notMerge (ha : Asc a) (hb : Asc b) : d ∈ notMerge a b ↔ d ∈ a ∧ d ∉ b := by
  fun_induction notMerge a b <;> grind [Asc]

theorem orMerge_self : orMerge a a = a := by
  induction a <;> simp [orMerge, *]

theorem notMerge_self : notMerge a a = [] := by
  induction a <;> simp [notMerge, *]

theorem orMerge_comm (ha : Asc a) (hb : Asc b) : orMerge a b = orMerge b a := by
  apply (ha.or hb).ext (hb.or ha)
  grind [mem_orMerge]

theorem orMerge_assoc (ha : Asc a) (hb : Asc b) (hc : Asc c) :
    orMerge (orMerge a b) c = orMerge a (orMerge b c) := by
  apply Asc.ext
  · exact (ha.or hb).or hc
  · exact ha.or (hb.or hc)
  · simp [mem_orMerge, or_assoc]

theorem andMerge_comm (ha : Asc a) (hb : Asc b) : andMerge a b = andMerge b a := by
  apply (ha.and b).ext (hb.and a)
  intro d
  rw [mem_andMerge ha hb, mem_andMerge hb ha, and_comm]

theorem andMerge_eq_filter (ha : Asc a) (hb : Asc b) : andMerge a b = a.filter (· ∈ b) := by
  apply (ha.and b).ext (ha.sublist List.filter_sublist)
  simp [mem_andMerge ha hb]

theorem merge_absorb (ha : Asc a) (hb : Asc b) : andMerge a (orMerge a b) = a := by
  apply (ha.and _).ext ha
  intro d
  rw [mem_andMerge ha (ha.or hb)]
  grind [mem_orMerge]

theorem merge_distrib (ha : Asc a) (hb : Asc b) (hc : Asc c) :
    andMerge a (orMerge b c) = orMerge (andMerge a b) (andMerge a c) := by
  apply (ha.and _).ext ((ha.and b).or (ha.and c))
  have := hb.or hc
  grind [mem_orMerge, mem_andMerge]

theorem merge_split (ha : Asc a) (hb : Asc b) : orMerge (andMerge a b) (notMerge a b) = a := by
  apply ((ha.and b).or (ha.minus b)).ext ha
  grind [mem_orMerge, mem_andMerge, mem_notMerge]

theorem notMerge_twice (ha : Asc a) (hb : Asc b) (hc : Asc c) :
    notMerge (notMerge a b) c = notMerge a (orMerge b c) := by
  have h1 := ha.minus b
  have h2 := hb.or hc
  apply (h1.minus c).ext (ha.minus _)
  grind [mem_orMerge, mem_notMerge]

theorem notMerge_eq_nil (ha : Asc a) (hb : Asc b) : notMerge a b = [] ↔ ∀ d ∈ a, d ∈ b := by
  rw [List.eq_nil_iff_forall_not_mem]
  simp [mem_notMerge ha hb]

theorem orMerge_eq_right (ha : Asc a) (hb : Asc b) : orMerge a b = b ↔ ∀ d ∈ a, d ∈ b := by
  constructor
  · intro h d hd
    rw [← h, mem_orMerge]
    exact Or.inl hd
  · intro h
    apply (ha.or hb).ext hb
    grind [mem_orMerge]

theorem inclusion_exclusion (a b : List Nat) :
    (orMerge a b).length + (andMerge a b).length = a.length + b.length := by
  fun_induction andMerge a b <;> grind [orMerge, orMerge_nil]

theorem length_orMerge_le : (orMerge a b).length ≤ a.length + b.length := by
  have := inclusion_exclusion a b
  omega

theorem le_length_orMerge : a.length ≤ (orMerge a b).length := by
  have := inclusion_exclusion a b
  have := (andMerge_right a b).length_le
  omega

theorem sublist_of_subset (ha : Asc a) (hb : Asc b) (h : ∀ d ∈ a, d ∈ b) : a.Sublist b := by
  suffices e : andMerge a b = a by simpa [e] using andMerge_right a b
  apply (ha.and b).ext ha
  grind [mem_andMerge]

theorem mem_anyTerm (ls : List (List Nat)) : d ∈ anyTerm ls ↔ ∃ l ∈ ls, d ∈ l := by
  suffices h : ∀ acc, d ∈ ls.foldl orMerge acc ↔ d ∈ acc ∨ ∃ l ∈ ls, d ∈ l by
    simpa [anyTerm] using h []
  induction ls <;> simp [mem_orMerge, or_assoc, *]

theorem asc_anyTerm {ls : List (List Nat)} (h : ∀ l ∈ ls, Asc l) : Asc (anyTerm ls) := by
  suffices g : ∀ acc, Asc acc → Asc (ls.foldl orMerge acc) from g [] trivial
  induction ls with
  | nil => simp
  | cons l ls ih =>
    intro acc hacc
    rw [List.forall_mem_cons] at h
    exact ih h.2 _ (hacc.or h.1)

theorem anyTerm_reverse {ls : List (List Nat)} (h : ∀ l ∈ ls, Asc l) :
    anyTerm ls.reverse = anyTerm ls := by
  refine Asc.ext ?_ (asc_anyTerm h) ?_
  · apply asc_anyTerm
    simpa using h
  · simp [mem_anyTerm]

end Postings
