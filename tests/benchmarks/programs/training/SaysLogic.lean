/-! A natural deduction calculus for access control, in which principals say things. -/

inductive Claim where
  | fact (n : Nat)
  | both (a b : Claim)
  | onlyIf (a b : Claim)
  | says (who : Nat) (a : Claim)

open Claim

inductive Derives : List Claim → Claim → Prop where
  | hyp {Γ a} : a ∈ Γ → Derives Γ a
  | pair {Γ a b} : Derives Γ a → Derives Γ b → Derives Γ (both a b)
  | fst {Γ a b} : Derives Γ (both a b) → Derives Γ a
  | snd {Γ a b} : Derives Γ (both a b) → Derives Γ b
  | assume {Γ a b} : Derives (a :: Γ) b → Derives Γ (onlyIf a b)
  | use {Γ a b} : Derives Γ (onlyIf a b) → Derives Γ a → Derives Γ b
  | sign {Γ a k} : Derives Γ a → Derives Γ (says k a)
  | unwrap {Γ a b k} : Derives Γ (says k a) → Derives (a :: Γ) (says k b) → Derives Γ (says k b)

def Claim.Holds (v bad : Nat → Prop) : Claim → Prop
  | fact n => v n
  | both a b => a.Holds v bad ∧ b.Holds v bad
  | onlyIf a b => a.Holds v bad → b.Holds v bad
  | says k a => bad k ∨ a.Holds v bad

def Claim.strip : Claim → Claim
  | fact n => fact n
  | both a b => both a.strip b.strip
  | onlyIf a b => onlyIf a.strip b.strip
  | says _ a => a.strip

def Claim.speakers : Claim → List Nat
  | fact _ => []
  | both a b | onlyIf a b => a.speakers ++ b.speakers
  | says k a => k :: a.speakers

def Claim.fill (σ : Nat → Claim) : Claim → Claim
  | fact n => σ n
  | both a b => both (a.fill σ) (b.fill σ)
  | onlyIf a b => onlyIf (a.fill σ) (b.fill σ)
  | says k a => says k (a.fill σ)

def guarded : List Claim → Claim → Claim
  | [], c => c
  | a :: as, c => onlyIf a (guarded as c)

def relayed : List Nat → Claim → Claim
  | [], c => c
  | k :: ks, c => says k (relayed ks c)

def SpeaksFor (Γ : List Claim) (j k : Nat) : Prop :=
  ∀ a, Derives Γ (onlyIf (says j a) (says k a))

variable {Γ Δ : List Claim} {a b c : Claim} {i j k : Nat} {v bad : Nat → Prop}

theorem derives_head : Derives (a :: Γ) a := by
  apply Derives.hyp
  simp

theorem derives_second : Derives (b :: a :: Γ) a := by
  exact .hyp (by simp)

theorem weakening (h : Derives Γ a) (hs : Γ ⊆ Δ) : Derives Δ a := by
  induction h generalizing Δ with
  | hyp hm => exact .hyp (hs hm)
  | pair _ _ ih₁ ih₂ => exact .pair (ih₁ hs) (ih₂ hs)
  | fst _ ih => exact .fst (ih hs)
  | snd _ ih => exact .snd (ih hs)
  | assume _ ih =>
    apply Derives.assume
    apply ih
    exact List.cons_subset_cons _ hs
  | use _ _ ih₁ ih₂ => exact .use (ih₁ hs) (ih₂ hs)
  | sign _ ih => exact .sign (ih hs)
  | unwrap _ _ ih₁ ih₂ =>
    refine .unwrap (ih₁ hs) (ih₂ ?_)
    exact List.cons_subset_cons _ hs

theorem weaken_one (h : Derives Γ a) : Derives (b :: Γ) a := by
  apply weakening h
  simp

theorem exchange (h : Derives (a :: b :: Γ) c) : Derives (b :: a :: Γ) c := by
  apply weakening h
  grind

theorem contraction (h : Derives (a :: a :: Γ) c) : Derives (a :: Γ) c := by
  refine weakening h ?_
  simp

theorem derives_perm (hp : Γ.Perm Δ) : Derives Γ a ↔ Derives Δ a := by
  constructor <;> intro h
  · exact weakening h hp.subset
  · exact weakening h hp.symm.subset

theorem cut_one (h₁ : Derives Γ a) (h₂ : Derives (a :: Γ) b) : Derives Γ b := by
  exact .use (.assume h₂) h₁

theorem deduction_iff : Derives Γ (onlyIf a b) ↔ Derives (a :: Γ) b := by
  refine ⟨fun h => ?_, .assume⟩
  exact .use (weaken_one h) derives_head

theorem both_iff : Derives Γ (both a b) ↔ Derives Γ a ∧ Derives Γ b := by
  constructor
  · intro h
    exact ⟨h.fst, h.snd⟩
  · rintro ⟨ha, hb⟩
    exact .pair ha hb

theorem both_comm (h : Derives Γ (both a b)) : Derives Γ (both b a) := by
  simp_all [both_iff]

theorem both_assoc : Derives Γ (both (both a b) c) ↔ Derives Γ (both a (both b c)) := by
  simp [both_iff, and_assoc]

theorem onlyIf_self : Derives Γ (onlyIf a a) := by
  rw [deduction_iff]
  exact derives_head

theorem onlyIf_chain (h₁ : Derives Γ (onlyIf a b)) (h₂ : Derives Γ (onlyIf b c)) :
    Derives Γ (onlyIf a c) := by
  rw [deduction_iff] at h₁ ⊢
  exact .use (weaken_one h₂) h₁

theorem onlyIf_both (h₁ : Derives Γ (onlyIf a b)) (h₂ : Derives Γ (onlyIf a c)) :
    Derives Γ (onlyIf a (both b c)) := by
  simp_all [deduction_iff, both_iff]

theorem curry_claim (h : Derives Γ (onlyIf (both a b) c)) :
    Derives Γ (onlyIf a (onlyIf b c)) := by
  simp only [deduction_iff]
  apply Derives.use (weaken_one (weaken_one h))
  exact .pair derives_second derives_head

theorem cut_many (h : Derives Γ a) (hs : ∀ b ∈ Γ, Derives Δ b) : Derives Δ a := by
  suffices key : Derives (Γ ++ Δ) a → Derives Δ a from key (weakening h (by simp))
  clear h
  induction Γ generalizing a with
  | nil => exact id
  | cons g Γ ih =>
    intro h
    rw [List.forall_mem_cons] at hs
    exact .use (ih hs.2 (.assume h)) hs.1

theorem guarded_iff (as : List Claim) :
    Derives Γ (guarded as c) ↔ Derives (as.reverse ++ Γ) c := by
  induction as generalizing Γ <;> simp_all [guarded, deduction_iff]

theorem guarded_append (as bs : List Claim) : guarded (as ++ bs) c = guarded as (guarded bs c) := by
  induction as <;> simp_all [guarded]

theorem guarded_elim {as : List Claim} (h : Derives Γ (guarded as c))
    (ha : ∀ a ∈ as, Derives Γ a) : Derives Γ c := by
  induction as with
  | nil => exact h
  | cons a as ih =>
    rw [List.forall_mem_cons] at ha
    exact ih (.use h ha.1) ha.2

theorem internalise (h : Derives Γ a) : Derives [] (guarded Γ a) := by
  rw [guarded_iff]
  apply weakening h
  simp

theorem says_flatten (h : Derives Γ (says k (says k a))) : Derives Γ (says k a) := by
  exact .unwrap h derives_head

theorem says_map (h : Derives Γ (says k a)) (hb : Derives (a :: Γ) b) : Derives Γ (says k b) := by
  apply Derives.unwrap h
  exact .sign hb

theorem says_use (h₁ : Derives Γ (says k (onlyIf a b))) (h₂ : Derives Γ (says k a)) :
    Derives Γ (says k b) := by
  apply Derives.unwrap h₁
  apply says_map (weaken_one h₂)
  exact .use derives_second derives_head

theorem says_both : Derives Γ (says k (both a b)) ↔
    Derives Γ (says k a) ∧ Derives Γ (says k b) := by
  constructor
  · intro h
    exact ⟨says_map h (.fst derives_head), says_map h (.snd derives_head)⟩
  · rintro ⟨ha, hb⟩
    apply Derives.unwrap ha
    apply says_map (weaken_one hb)
    exact .pair derives_second derives_head

theorem relayed_intro (h : Derives Γ a) (ks : List Nat) : Derives Γ (relayed ks a) := by
  induction ks with
  | nil => exact h
  | cons k ks ih => exact .sign ih

theorem relayed_map {ks : List Nat} (h : Derives Γ (relayed ks a))
    (hb : Derives Γ (onlyIf a b)) : Derives Γ (relayed ks b) := by
  induction ks generalizing Γ with
  | nil => exact .use hb h
  | cons k ks ih =>
    apply says_map h
    exact ih derives_head (weaken_one hb)

theorem relayed_echo (n : Nat) (h : Derives Γ (relayed (List.replicate (n + 1) k) a)) :
    Derives Γ (says k a) := by
  induction n with
  | zero => exact h
  | succ n ih =>
    apply ih
    exact says_flatten h

theorem speaksFor_refl : SpeaksFor Γ k k := by
  intro a
  exact onlyIf_self

theorem speaksFor_trans (h₁ : SpeaksFor Γ i j) (h₂ : SpeaksFor Γ j k) : SpeaksFor Γ i k := by
  intro a
  exact onlyIf_chain (h₁ a) (h₂ a)

theorem speaksFor_mono (h : SpeaksFor Γ j k) : SpeaksFor (Δ ++ Γ) j k := by
  intro a
  apply weakening (h a)
  simp

theorem soundness (h : Derives Γ a) (hv : ∀ b ∈ Γ, b.Holds v bad) : a.Holds v bad := by
  induction h <;> grind [Holds]

theorem countermodel (v bad : Nat → Prop) (hv : ∀ b ∈ Γ, b.Holds v bad) (ha : ¬ a.Holds v bad) :
    ¬ Derives Γ a := by
  intro h
  exact ha (soundness h hv)

theorem no_free_fact (n : Nat) : ¬ Derives [] (fact n) := by
  apply countermodel (fun _ => False) (fun _ => False) <;> simp [Holds]

theorem saying_is_not_truth (n : Nat) : ¬ Derives [says k (fact n)] (fact n) := by
  intro h
  have := soundness (v := fun _ => False) (bad := fun _ => True) h
  simp [Holds] at this

theorem no_forgery (n : Nat) (h : Derives [says j (fact n)] (says k (fact n))) : k = j := by
  have := soundness (v := fun _ => False) (bad := (· = j)) h
  simpa [Holds] using this

theorem no_free_delegation : SpeaksFor [] j k ↔ k = j := by
  constructor
  · intro h
    apply no_forgery 0
    exact deduction_iff.mp (h _)
  · rintro rfl
    exact speaksFor_refl

theorem holds_relayed (ks : List Nat) :
    (relayed ks a).Holds v bad ↔ (∃ k ∈ ks, bad k) ∨ a.Holds v bad := by
  induction ks <;> simp_all [relayed, Holds, or_assoc]

theorem holds_guarded (as : List Claim) :
    (guarded as c).Holds v bad ↔ ((∀ a ∈ as, a.Holds v bad) → c.Holds v bad) := by
  induction as <;> simp_all [guarded, Holds]

theorem speakers_strip (a : Claim) : a.strip.speakers = [] := by
  induction a <;> simp_all [strip, speakers]

theorem strip_of_silent (h : a.speakers = []) : a.strip = a := by
  induction a <;> simp_all [strip, speakers]

theorem strip_strip (a : Claim) : a.strip.strip = a.strip := by
  apply strip_of_silent
  apply speakers_strip

theorem holds_strip (h : ∀ k ∈ a.speakers, ¬ bad k) : a.strip.Holds v bad ↔ a.Holds v bad := by
  induction a <;> grind [strip, speakers, Holds]

theorem derives_strip (h : Derives Γ a) : Derives (Γ.map strip) a.strip := by
  induction h with
  | hyp hm => exact .hyp (List.mem_map_of_mem hm)
  | pair _ _ ih₁ ih₂ => exact .pair ih₁ ih₂
  | fst _ ih => exact .fst ih
  | snd _ ih => exact .snd ih
  | assume _ ih => exact .assume ih
  | use _ _ ih₁ ih₂ => exact .use ih₁ ih₂
  | sign _ ih => exact ih
  | unwrap _ _ ih₁ ih₂ => exact cut_one ih₁ ih₂

theorem fill_fact (a : Claim) : a.fill fact = a := by
  induction a <;> simp_all [fill]

theorem holds_fill (σ : Nat → Claim) (a : Claim) :
    (a.fill σ).Holds v bad ↔ a.Holds (fun n => (σ n).Holds v bad) bad := by
  induction a <;> simp_all [fill, Holds]

theorem speakers_fill (σ : Nat → Claim) (h : k ∈ a.speakers) : k ∈ (a.fill σ).speakers := by
  induction a <;> grind [fill, speakers]
