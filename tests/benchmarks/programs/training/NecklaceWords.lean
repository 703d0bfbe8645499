/-! Strings of jet and pearl beads as a home-made type: mirrors, alternation and repetition. -/

inductive Strand where
  | clasp
  | bead (pearl : Bool) (s : Strand)

namespace Strand

def knot : Strand → Strand → Strand
  | clasp, t => t
  | bead b s, t => bead b (knot s t)

instance : Append Strand := ⟨knot⟩

def mirrored : Strand → Strand
  | clasp => clasp
  | bead b s => mirrored s ++ bead b clasp

def dyed : Strand → Strand
  | clasp => clasp
  | bead b s => bead (!b) (dyed s)

def howMany (c : Bool) : Strand → Nat
  | clasp => 0
  | bead b s => howMany c s + if b = c then 1 else 0

def looped (s : Strand) : Nat → Strand
  | 0 => clasp
  | n + 1 => s ++ looped s n

def alternates : Bool → Strand → Bool
  | _, clasp => true
  | c, bead b s => b == c && alternates (!c) s

def zebra : Bool → Nat → Strand
  | _, 0 => clasp
  | c, n + 1 => bead c (zebra (!c) n)

def Slid (s t : Strand) : Prop := ∃ a b : Strand, s = a ++ b ∧ t = b ++ a

inductive Opposed : Strand → Prop where
  | bare : Opposed clasp
  | wrap (b) {s} : Opposed s → Opposed (bead b (s ++ bead (!b) clasp))

inductive Striped : Bool → Strand → Prop where
  | stop (c) : Striped c clasp
  | go {c s} : Striped (!c) s → Striped c (bead c s)

@[simp] theorem clasp_append (s : Strand) : clasp ++ s = s := by
  rfl

@[simp] theorem bead_append (b) (s t : Strand) : bead b s ++ t = bead b (s ++ t) := by
  rfl

@[simp] theorem append_clasp (s : Strand) : s ++ clasp = s := by
  induction s <;> simp [*]

theorem reknot (s t u : Strand) : s ++ t ++ u = s ++ (t ++ u) := by
  induction s <;> simp [*]

theorem mirrored_append (s t : Strand) : mirrored (s ++ t) = mirrored t ++ mirrored s := by
  induction s <;> simp [mirrored, reknot, *]

theorem mirrored_twice (s) : mirrored (mirrored s) = s := by
  induction s <;> simp [mirrored, mirrored_append, *]

theorem dyed_append (s t : Strand) : dyed (s ++ t) = dyed s ++ dyed t := by
  induction s <;> simp [dyed, *]

theorem dyed_twice (s) : dyed (dyed s) = s := by
  fun_induction dyed s <;> simp_all [dyed]

theorem dyed_mirrored (s) : dyed (mirrored s) = mirrored (dyed s) := by
  induction s <;> simp [dyed, mirrored, dyed_append, *]

theorem dyed_fixed {s} (h : dyed s = s) : s = clasp := by
  cases s <;> simp_all [dyed]

theorem dyed_inj {s t} (h : dyed s = dyed t) : s = t := by
  rw [← dyed_twice s, h, dyed_twice]

theorem howMany_append (c) (s t : Strand) : howMany c (s ++ t) = howMany c s + howMany c t := by
  induction s with
  | clasp => simp [howMany]
  | bead b s ih =>
    simp only [bead_append, howMany, ih]
    omega

theorem howMany_mirrored (c s) : howMany c (mirrored s) = howMany c s := by
  induction s <;> simp [mirrored, howMany, howMany_append, *]

theorem howMany_dyed (c s) : howMany c (dyed s) = howMany (!c) s := by
  induction s <;> simp [dyed, howMany, *]

theorem find_bead {c s} (h : 0 < howMany c s) : ∃ a b : Strand, s = a ++ bead c b := by
  induction s with
  | clasp => contradiction
  | bead d s ih =>
    by_cases e : d = c
    · subst e
      exact ⟨clasp, s, rfl⟩
    · obtain ⟨a, b, rfl⟩ := ih (by simpa [howMany, e] using h)
      exact ⟨bead d a, b, rfl⟩

theorem looped_add (s m n) : looped s (m + n) = looped s m ++ looped s n := by
  induction m with
  | zero => simp [looped]
  | succ m ih => rw [Nat.succ_add, looped, ih, looped, reknot]

theorem looped_end (s n) : looped s (n + 1) = looped s n ++ s := by
  rw [looped_add]
  simp [looped]

theorem mirrored_looped (s n) : mirrored (looped s n) = looped (mirrored s) n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [looped_end, mirrored_append, ih]
    rfl

theorem howMany_looped (c s n) : howMany c (looped s n) = n * howMany c s := by
  induction n <;> grind [looped, howMany, howMany_append]

theorem looped_slide (a b : Strand) (n) : looped (a ++ b) n ++ a = a ++ looped (b ++ a) n := by
  induction n <;> simp_all [looped, reknot]

theorem loops_commute (s m n) : looped s m ++ looped s n = looped s n ++ looped s m := by
  rw [← looped_add, ← looped_add]
  rw [Nat.add_comm]

theorem slid_self (s) : Slid s s := by
  exists clasp, s
  simp

theorem slid_symm {s t} (h : Slid s t) : Slid t s := by
  obtain ⟨a, b, h, k⟩ := h
  exact ⟨b, a, k, h⟩

theorem slid_howMany {s t} (c) (h : Slid s t) : howMany c s = howMany c t := by
  obtain ⟨a, b, rfl, rfl⟩ := h
  grind [howMany_append]

theorem slid_mirrored {s t} (h : Slid s t) : Slid (mirrored s) (mirrored t) := by
  obtain ⟨a, b, rfl, rfl⟩ := h
  exists mirrored b, mirrored a
  simp [mirrored_append]

theorem slid_dyed {s t} (h : Slid s t) : Slid (dyed s) (dyed t) := by
  obtain ⟨a, b, rfl, rfl⟩ := h
  simp only [dyed_append]
  exact ⟨_, _, rfl, rfl⟩

theorem slid_looped {s t} (n) (h : Slid s t) : Slid (looped s n) (looped t n) := by
  cases n with
  | zero => exact slid_self _
  | succ n =>
    obtain ⟨a, b, rfl, rfl⟩ := h
    exists a, b ++ looped (a ++ b) n
    simp [looped, reknot, looped_slide]

theorem Opposed.even_split {s} (h : Opposed s) : howMany true s = howMany false s := by
  induction h with
  | bare => rfl
  | wrap b _ ih => cases b <;> simp [howMany, howMany_append, ih]

theorem Opposed.mirror_eq {s} (h : Opposed s) : mirrored s = dyed s := by
  induction h <;> simp_all [mirrored, dyed, mirrored_append, dyed_append]

theorem opposed_build (s : Strand) : Opposed (s ++ dyed (mirrored s)) := by
  induction s with
  | clasp => exact .bare
  | bead b s ih => simpa [mirrored, dyed, dyed_append, reknot] using ih.wrap b

theorem Opposed.half {s} (h : Opposed s) : ∃ t : Strand, s = t ++ dyed (mirrored t) := by
  induction h with
  | bare => exact ⟨clasp, rfl⟩
  | wrap b _ ih =>
    obtain ⟨t, rfl⟩ := ih
    exists bead b t
    simp [mirrored, dyed, dyed_append, reknot]

theorem opposed_dyed {s} (h : Opposed s) : Opposed (dyed s) := by
  obtain ⟨t, rfl⟩ := h.half
  rw [dyed_append, dyed_mirrored]
  apply opposed_build

theorem opposed_mirrored {s} (h : Opposed s) : Opposed (mirrored s) := by
  rw [h.mirror_eq]
  exact opposed_dyed h

theorem single_not_opposed (b) : ¬ Opposed (bead b clasp) := by
  intro h
  have := h.even_split
  cases b <;> contradiction

theorem opposed_symmetric {s} (h : Opposed s) (k : mirrored s = s) : s = clasp := by
  apply dyed_fixed
  rwa [← h.mirror_eq]

theorem extend_to_opposed (s : Strand) : ∃ t : Strand, Opposed (s ++ t) := by
  exact ⟨_, opposed_build s⟩

theorem striped_iff {c s} : Striped c s ↔ alternates c s := by
  constructor
  · intro h
    induction h <;> simp_all [alternates]
  · intro h
    induction s generalizing c <;> grind [alternates, Striped.stop, Striped.go]

theorem striped_zebra (c n) : Striped c (zebra c n) := by
  induction n generalizing c with
  | zero => constructor
  | succ n ih => exact .go (ih _)

theorem Striped.is_zebra {c s} (h : Striped c s) : ∃ n, s = zebra c n := by
  induction h with
  | stop c => exact ⟨0, rfl⟩
  | go _ ih =>
    obtain ⟨n, rfl⟩ := ih
    exact ⟨n + 1, rfl⟩

theorem dyed_zebra (c n) : dyed (zebra c n) = zebra (!c) n := by
  fun_induction zebra c n <;> simp_all [zebra, dyed]

theorem howMany_zebra (c d n) : howMany d (zebra c n) = if c = d then (n + 1) / 2 else n / 2 := by
  induction n generalizing c <;> cases c <;> cases d <;> simp_all [zebra, howMany] <;> omega

theorem striped_dyed {c s} (h : Striped c s) : Striped (!c) (dyed s) := by
  obtain ⟨n, rfl⟩ := h.is_zebra
  rw [dyed_zebra]
  apply striped_zebra

theorem striped_close {c s} (h : Striped c s) : howMany true s ≤ howMany false s + 1 := by
  obtain ⟨n, rfl⟩ := h.is_zebra
  grind [howMany_zebra]

theorem striped_front {c} {s t : Strand} (h : Striped c (s ++ t)) : Striped c s := by
  rw [striped_iff] at *
  induction s generalizing c <;> grind [alternates, bead_append]

theorem striped_back {c} {s t : Strand} (h : Striped c (s ++ t)) : ∃ d, Striped d t := by
  induction s generalizing c with
  | clasp => exact ⟨c, h⟩
  | bead b s ih =>
    cases h with
    | go h => exact ih h

end Strand
