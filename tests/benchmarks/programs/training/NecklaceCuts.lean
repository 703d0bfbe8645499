/-! Necklaces as lists of beads, where cutting the string elsewhere gives the same necklace. -/

namespace Necklace

variable {α β : Type}

def slide : List α → List α
  | [] => []
  | x :: l => l ++ [x]

def slides : Nat → List α → List α
  | 0, l => l
  | n + 1, l => slides n (slide l)

def openings.go : List α → List α → List (List α)
  | _, [] => []
  | seen, x :: r => (x :: r ++ seen) :: go (seen ++ [x]) r

def openings (l : List α) : List (List α) := openings.go [] l

inductive Recut : List α → List α → Prop
  | swap (u v : List α) : Recut (u ++ v) (v ++ u)

inductive Alike : List α → List α → Prop
  | same {s t : List α} : Recut s t → Alike s t
  | flipped {s t : List α} : Recut s.reverse t → Alike s t

variable {a b c : List α} {x : α}

theorem length_slide (a : List α) : (slide a).length = a.length := by
  cases a <;> simp [slide]

theorem slides_append (a b : List α) : slides a.length (a ++ b) = b ++ a := by
  induction a generalizing b with
  | nil => simp [slides]
  | cons x a ih => simpa [slides, slide] using ih (b ++ [x])

theorem slides_length (a : List α) : slides a.length a = a := by
  simpa using slides_append a []

theorem slides_nil (n) : slides n ([] : List α) = [] := by
  induction n <;> simp [slides, slide, *]

theorem slides_concat (a : List α) (x) : slides a.length (a ++ [x]) = x :: a := by
  rw [slides_append, List.singleton_append]

theorem slides_add (m n) (a : List α) : slides (m + n) a = slides m (slides n a) := by
  induction n generalizing a with
  | zero => rfl
  | succ n ih => exact ih (slide a)

theorem slides_add_length (m) (a : List α) : slides (m + a.length) a = slides m a := by
  rw [slides_add, slides_length]

theorem slides_mul (k) (a : List α) : slides (a.length * k) a = a := by
  induction k with
  | zero => rfl
  | succ k ih => rw [Nat.mul_succ, slides_add_length, ih]

theorem slides_mod (n) (a : List α) : slides (n % a.length) a = slides n a := by
  simpa only [slides_mul, Nat.mod_add_div] using
    (slides_add (n % a.length) (a.length * (n / a.length)) a).symm

theorem slides_of_le {n} (h : n ≤ a.length) : slides n a = a.drop n ++ a.take n := by
  simpa [Nat.min_eq_left h] using slides_append (a.take n) (a.drop n)

theorem Recut.refl (a : List α) : Recut a a := by
  simpa using swap a []

theorem Recut.symm (h : Recut a b) : Recut b a := by
  obtain ⟨u, v⟩ := h
  constructor

theorem Recut.parts (h : Recut a b) : ∃ u v, a = u ++ v ∧ b = v ++ u := by
  obtain ⟨u, v⟩ := h
  exact ⟨u, v, rfl, rfl⟩

theorem Recut.perm (h : Recut a b) : a.Perm b := by
  obtain ⟨u, v⟩ := h
  exact List.perm_append_comm

theorem Recut.length_eq (h : Recut a b) : a.length = b.length := by
  exact h.perm.length_eq

theorem Recut.eq_nil (h : Recut a []) : a = [] := by
  simpa using h.length_eq

theorem Recut.eq_single (h : Recut a [x]) : a = [x] := by
  simpa using h.perm

theorem Recut.reverse (h : Recut a b) : Recut a.reverse b.reverse := by
  obtain ⟨u, v⟩ := h
  simpa using swap v.reverse u.reverse

theorem Recut.of_reverse (h : Recut a.reverse b) : Recut a b.reverse := by
  simpa using h.reverse

theorem Recut.filterMap (h : Recut a b) (f : α → Option β) :
    Recut (a.filterMap f) (b.filterMap f) := by
  obtain ⟨u, v⟩ := h
  simp only [List.filterMap_append]
  constructor

theorem Recut.map (h : Recut a b) (f : α → β) : Recut (a.map f) (b.map f) := by
  simpa using h.filterMap (some ∘ f)

theorem Recut.double (h : Recut a b) : Recut (a ++ a) (b ++ b) := by
  obtain ⟨u, v⟩ := h
  simpa using swap u (v ++ u ++ v)

theorem Recut.infix_double (h : Recut a b) : b <:+: a ++ a := by
  obtain ⟨u, v⟩ := h
  refine ⟨u, v, ?_⟩
  simp

theorem Recut.slide (h : Recut a b) : Recut a (slide b) := by
  obtain ⟨u, v⟩ := h
  cases v with
  | nil =>
    cases u with
    | nil => exact refl _
    | cons x u => simpa [Necklace.slide] using swap [x] u
  | cons x v => simpa [Necklace.slide] using swap (u ++ [x]) v

theorem Recut.slides (h : Recut a b) (n) : Recut a (slides n b) := by
  induction n generalizing b with
  | zero => exact h
  | succ n ih => exact ih h.slide

theorem recut_slides (n) (a : List α) : Recut a (slides n a) := by
  exact (Recut.refl a).slides n

theorem length_slides (n) (a : List α) : (slides n a).length = a.length := by
  rw [(recut_slides n a).length_eq]

theorem mem_slides {n} : x ∈ slides n a ↔ x ∈ a := by
  rw [(recut_slides n a).perm.mem_iff]

theorem Recut.exists_slides (h : Recut a b) : ∃ n, Necklace.slides n a = b := by
  obtain ⟨u, v⟩ := h
  exact ⟨u.length, slides_append u v⟩

theorem Recut.trans (h : Recut a b) (k : Recut b c) : Recut a c := by
  obtain ⟨n, rfl⟩ := k.exists_slides
  exact h.slides n

theorem Recut.of_slides {m n} (h : Necklace.slides m a = Necklace.slides n b) : Recut a b := by
  apply (recut_slides m a).trans
  rw [h]
  exact (recut_slides n b).symm

theorem recut_to_front (h : x ∈ a) : ∃ b, Recut a (x :: b) := by
  obtain ⟨u, v, rfl⟩ := List.append_of_mem h
  exact ⟨v ++ u, .swap u (x :: v)⟩

theorem openings.length_go (s r : List α) : (go s r).length = r.length := by
  induction r generalizing s <;> simp [go, *]

theorem length_openings (a : List α) : (openings a).length = a.length := by
  rw [openings, openings.length_go]

theorem openings_eq_nil : openings a = [] ↔ a = [] := by
  simp only [← List.length_eq_zero_iff, length_openings]

theorem openings.recut_go {s r : List α} (h : b ∈ go s r) : Recut (s ++ r) b := by
  induction r generalizing s with
  | nil => simp [go] at h
  | cons x r ih =>
    rcases List.mem_cons.mp h with rfl | m
    · exact .swap s (x :: r)
    · simpa using ih m

theorem recut_of_mem_openings (h : b ∈ openings a) : Recut a b := by
  simpa using openings.recut_go h

theorem openings_recut (h : b ∈ openings a) (k : c ∈ openings a) : Recut b c := by
  exact (recut_of_mem_openings h).symm.trans (recut_of_mem_openings k)

theorem Alike.refl (a : List α) : Alike a a := by
  exact same (.refl a)

theorem Alike.symm (h : Alike a b) : Alike b a := by
  cases h with
  | same h => exact same h.symm
  | flipped h => exact flipped h.of_reverse.symm

theorem Alike.recut (h : Alike a b) (k : Recut b c) : Alike a c := by
  cases h with
  | same h => exact same (h.trans k)
  | flipped h => exact flipped (h.trans k)

theorem Alike.flip (h : Alike a b) : Alike a b.reverse := by
  cases h with
  | same h => exact flipped h.reverse
  | flipped h => exact same h.of_reverse

theorem Alike.trans (h : Alike a b) (k : Alike b c) : Alike a c := by
  cases k with
  | same k => exact h.recut k
  | flipped k => exact h.flip.recut k

theorem Alike.perm (h : Alike a b) : a.Perm b := by
  cases h with
  | same h => exact h.perm
  | flipped h => exact (List.reverse_perm a).symm.trans h.perm

theorem alike_reverse_iff : Alike a b.reverse ↔ Alike a b := by
  refine ⟨fun h => ?_, Alike.flip⟩
  simpa using h.flip

theorem Alike.eq_nil (h : Alike a []) : a = [] := by
  simpa using h.perm

end Necklace
