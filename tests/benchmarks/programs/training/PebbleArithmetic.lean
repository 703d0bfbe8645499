/-! Piles of pebbles as home-made numbers: pouring, stacking, parity and comparison. -/

inductive Pile where
  | bare
  | more (p : Pile)

namespace Pile

def pour : Pile → Pile → Pile
  | bare, q => q
  | more p, q => more (pour p q)

def copies : Pile → Pile → Pile
  | bare, _ => bare
  | more p, q => pour q (copies p q)

def twin : Pile → Pile
  | bare => bare
  | more p => more (more (twin p))

def share : Pile → Pile
  | more (more p) => more (share p)
  | _ => bare

def pairsUp : Pile → Bool
  | bare => true
  | more p => !pairsUp p

def weigh : Pile → Nat
  | bare => 0
  | more p => weigh p + 1

def trickle : Pile → Pile → Pile
  | bare, q => q
  | more p, q => trickle p (more q)

def Within (p q : Pile) : Prop := ∃ r, pour p r = q

inductive Paired : Pile → Prop where
  | none : Paired bare
  | two {p} : Paired p → Paired (more (more p))

theorem pour_bare (p : Pile) : pour p bare = p := by
  induction p <;> simp_all [pour]

theorem pour_more (p q : Pile) : pour p (more q) = more (pour p q) := by
  induction p with
  | bare => rfl
  | more p ih => rw [pour, ih, pour]

theorem pour_comm (p q : Pile) : pour p q = pour q p := by
  induction p with
  | bare => rw [pour_bare, pour]
  | more p ih => rw [pour_more, pour, ih]

theorem pour_assoc (p q r : Pile) : pour (pour p q) r = pour p (pour q r) := by
  induction p <;> simp_all [pour]

theorem pour_swap (p q r : Pile) : pour p (pour q r) = pour q (pour p r) := by
  rw [← pour_assoc]
  rw [pour_comm p q]
  rw [pour_assoc]

theorem pour_shuffle (p q r s : Pile) :
    pour (pour p q) (pour r s) = pour (pour p r) (pour q s) := by
  simp only [pour_assoc]
  rw [pour_swap q r]

theorem pour_cancel {p q r : Pile} (h : pour p q = pour p r) : q = r := by
  induction p with
  | bare => exact h
  | more p ih =>
    apply ih
    simpa [pour] using h

theorem pour_cancel_end {p q r : Pile} (h : pour q p = pour r p) : q = r := by
  rw [pour_comm q, pour_comm r] at h
  exact pour_cancel h

theorem pour_eq_bare {p q : Pile} : pour p q = bare ↔ p = bare ∧ q = bare := by
  cases p <;> simp [pour]

theorem trickle_eq (p q : Pile) : trickle p q = pour p q := by
  induction p generalizing q <;> simp_all [trickle, pour, pour_more]

theorem trickle_comm (p q : Pile) : trickle p q = trickle q p := by
  simp only [trickle_eq]
  apply pour_comm

theorem copies_bare (p : Pile) : copies p bare = bare := by
  induction p <;> simp_all [copies, pour]

theorem copies_more (p q : Pile) : copies p (more q) = pour p (copies p q) := by
  induction p with
  | bare => rfl
  | more p ih =>
    simp only [copies, pour, ih]
    rw [pour_swap]

theorem copies_comm (p q : Pile) : copies p q = copies q p := by
  induction p <;> simp_all [copies, copies_bare, copies_more]

theorem copies_pour (p q r : Pile) : copies (pour p q) r = pour (copies p r) (copies q r) := by
  induction p <;> simp_all [copies, pour, pour_assoc]

theorem copies_of_pour (p q r : Pile) : copies p (pour q r) = pour (copies p q) (copies p r) := by
  rw [copies_comm, copies_pour]
  rw [copies_comm q, copies_comm r]

theorem copies_assoc (p q r : Pile) : copies (copies p q) r = copies p (copies q r) := by
  induction p <;> simp_all [copies, copies_pour]

theorem twin_eq (p : Pile) : twin p = pour p p := by
  induction p <;> simp_all [twin, pour, pour_more]

theorem twin_pour (p q : Pile) : twin (pour p q) = pour (twin p) (twin q) := by
  simp only [twin_eq]
  apply pour_shuffle

theorem share_twin (p : Pile) : share (twin p) = p := by
  induction p <;> simp_all [share, twin]

theorem twin_inj {p q : Pile} (h : twin p = twin q) : p = q := by
  have := congrArg share h
  simpa [share_twin] using this

theorem weigh_pour (p q : Pile) : weigh (pour p q) = weigh p + weigh q := by
  induction p <;> grind [weigh, pour]

theorem weigh_copies (p q : Pile) : weigh (copies p q) = weigh p * weigh q := by
  induction p <;> grind [weigh, copies, weigh_pour]

theorem weigh_inj {p q : Pile} (h : weigh p = weigh q) : p = q := by
  induction p generalizing q with
  | bare => cases q <;> simp_all [weigh]
  | more p ih => cases q <;> grind [weigh]

theorem weigh_onto (n : Nat) : ∃ p, weigh p = n := by
  induction n with
  | zero => exact ⟨bare, rfl⟩
  | succ n ih =>
    obtain ⟨p, rfl⟩ := ih
    exact ⟨more p, rfl⟩

theorem twin_or_spare (p : Pile) : ∃ q, p = twin q ∨ p = more (twin q) := by
  induction p with
  | bare => exact ⟨bare, .inl rfl⟩
  | more p ih =>
    obtain ⟨q, rfl | rfl⟩ := ih
    · exact ⟨q, .inr rfl⟩
    · exact ⟨more q, .inl rfl⟩

theorem paired_twin (p : Pile) : Paired (twin p) := by
  induction p with
  | bare => constructor
  | more p ih => exact .two ih

theorem Paired.exists_twin {p : Pile} (h : Paired p) : ∃ q, p = twin q := by
  induction h with
  | none => exact ⟨bare, rfl⟩
  | two _ ih =>
    obtain ⟨q, rfl⟩ := ih
    exact ⟨more q, rfl⟩

theorem pairsUp_twin (p : Pile) : pairsUp (twin p) = true := by
  induction p <;> simp_all [pairsUp, twin]

theorem paired_iff (p : Pile) : Paired p ↔ pairsUp p = true := by
  constructor
  · intro h
    induction h <;> simp_all [pairsUp]
  · intro h
    obtain ⟨q, rfl | rfl⟩ := twin_or_spare p
    · apply paired_twin
    · simp [pairsUp, pairsUp_twin] at h

theorem lone_not_paired : ¬ Paired (more bare) := by
  intro h
  cases h

theorem Paired.drop_two {p : Pile} (h : Paired (more (more p))) : Paired p := by
  cases h
  assumption

theorem paired_pour {p q : Pile} (hp : Paired p) (hq : Paired q) : Paired (pour p q) := by
  induction hp with
  | none => exact hq
  | two _ ih => exact .two ih

theorem paired_copies (p : Pile) {q : Pile} (h : Paired q) : Paired (copies p q) := by
  induction p with
  | bare => constructor
  | more p ih => exact paired_pour h ih

theorem twin_ne_spare (p q : Pile) : twin p ≠ more (twin q) := by
  intro h
  have := congrArg pairsUp h
  simp [pairsUp, pairsUp_twin] at this

theorem twin_share {p : Pile} (h : Paired p) : twin (share p) = p := by
  obtain ⟨q, rfl⟩ := h.exists_twin
  rw [share_twin]

theorem within_self (p : Pile) : Within p p := by
  exists bare
  apply pour_bare

theorem within_trans {p q r : Pile} (h : Within p q) (k : Within q r) : Within p r := by
  obtain ⟨a, rfl⟩ := h
  obtain ⟨b, rfl⟩ := k
  exists pour a b
  rw [pour_assoc]

theorem within_iff {p q : Pile} : Within p q ↔ weigh p ≤ weigh q := by
  constructor
  · rintro ⟨r, rfl⟩
    simp [weigh_pour]
  · intro h
    obtain ⟨r, hr⟩ := weigh_onto (weigh q - weigh p)
    refine ⟨r, weigh_inj ?_⟩
    grind [weigh_pour]

theorem within_antisymm {p q : Pile} (h : Within p q) (k : Within q p) : p = q := by
  apply weigh_inj
  grind [within_iff]

theorem within_total (p q : Pile) : Within p q ∨ Within q p := by
  simp only [within_iff]
  omega

theorem within_copies {p q : Pile} (r : Pile) (h : Within p q) :
    Within (copies p r) (copies q r) := by
  obtain ⟨a, rfl⟩ := h
  rw [copies_pour]
  exact ⟨_, rfl⟩

theorem no_largest : ¬ ∃ q, ∀ p, Within p q := by
  rintro ⟨q, h⟩
  specialize h (more q)
  grind [within_iff, weigh]

theorem within_twin (p : Pile) : Within p (twin p) := by
  rw [twin_eq]
  exact ⟨p, rfl⟩

theorem paired_above (p : Pile) : ∃ q, Within p q ∧ Paired q := by
  exact ⟨twin p, within_twin p, paired_twin p⟩

end Pile
