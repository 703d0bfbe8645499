/-! A typed language of numbers, tests and optional values: inference, reduction and safety. -/

namespace Maybe

inductive Ty where
  | num | flag
  | opt (t : Ty)
  deriving DecidableEq

inductive Tm where
  | lit (n : Nat)
  | bit (b : Bool)
  | nothing (t : Ty)
  | just (e : Tm)
  | present (e : Tm)
  | orElse (e d : Tm)
  | bump (e : Tm)

inductive Typed : Tm → Ty → Prop where
  | lit (n) : Typed (.lit n) .num
  | bit (b) : Typed (.bit b) .flag
  | nothing (t) : Typed (.nothing t) (.opt t)
  | just {e t} : Typed e t → Typed (.just e) (.opt t)
  | present {e t} : Typed e (.opt t) → Typed (.present e) .flag
  | orElse {e d t} : Typed e (.opt t) → Typed d t → Typed (.orElse e d) t
  | bump {e} : Typed e .num → Typed (.bump e) .num

inductive Value : Tm → Prop where
  | lit (n) : Value (.lit n)
  | bit (b) : Value (.bit b)
  | nothing (t) : Value (.nothing t)
  | just (e) : Value (.just e)

inductive Red : Tm → Tm → Prop where
  | presentNo (t) : Red (.present (.nothing t)) (.bit false)
  | presentYes (e) : Red (.present (.just e)) (.bit true)
  | elseNo (t d) : Red (.orElse (.nothing t) d) d
  | elseYes (e d) : Red (.orElse (.just e) d) e
  | bumpLit (n) : Red (.bump (.lit n)) (.lit (n + 1))
  | inPresent {e e'} : Red e e' → Red (.present e) (.present e')
  | inElse {e e'} (d) : Red e e' → Red (.orElse e d) (.orElse e' d)
  | inBump {e e'} : Red e e' → Red (.bump e) (.bump e')

inductive Reds : Tm → Tm → Prop where
  | refl (e) : Reds e e
  | head {a b c} : Red a b → Reds b c → Reds a c

def Tm.weight : Tm → Nat
  | .lit _ | .bit _ | .nothing _ => 1
  | .just e | .present e | .bump e => e.weight + 1
  | .orElse e d => e.weight + d.weight + 1

def infer : Tm → Option Ty
  | .lit _ => some .num
  | .bit _ => some .flag
  | .nothing t => some (.opt t)
  | .just e => (infer e).map .opt
  | .present e => match infer e with
    | some (.opt _) => some .flag
    | _ => none
  | .orElse e d => match infer d with
    | some t => if infer e = some (.opt t) then some t else none
    | none => none
  | .bump e => if infer e = some .num then some .num else none

def Ty.sample : Ty → Tm
  | .num => .lit 0
  | .flag => .bit false
  | .opt t => .just t.sample

def Tm.bumps (e : Tm) : Nat → Tm
  | 0 => e
  | n + 1 => .bump (e.bumps n)

def Stuck (e : Tm) : Prop := ¬ Value e ∧ ∀ e', ¬ Red e e'

variable {a b c e d v : Tm} {s t : Ty}

theorem Ty.opt_ne (t : Ty) : t.opt ≠ t := by
  induction t <;> simp_all

theorem Tm.weight_pos (e : Tm) : 0 < e.weight := by
  cases e <;> simp [Tm.weight]

theorem typed_lit_iff {n : Nat} : Typed (.lit n) t ↔ t = .num := by
  constructor
  · intro h
    cases h
    rfl
  · rintro rfl
    constructor

theorem typed_just_inv (h : Typed (.just e) t) : ∃ s, t = .opt s ∧ Typed e s := by
  cases h with
  | just h => exact ⟨_, rfl, h⟩

theorem typed_bump_iff : Typed (.bump e) t ↔ t = .num ∧ Typed e .num := by
  constructor
  · intro h
    cases h
    simp_all
  · rintro ⟨rfl, h⟩
    exact .bump h

theorem typed_orElse_iff : Typed (.orElse e d) t ↔ Typed e t.opt ∧ Typed d t := by
  constructor
  · intro h
    cases h
    constructor <;> assumption
  · rintro ⟨h₁, h₂⟩
    exact .orElse h₁ h₂

theorem bump_bit_untyped (x : Bool) : ¬ Typed (.bump (.bit x)) t := by
  intro h
  cases h with
  | bump h => cases h

theorem infer_complete (h : Typed e t) : infer e = some t := by
  induction h <;> simp_all [infer]

theorem infer_sound (h : infer e = some t) : Typed e t := by
  induction e generalizing t with
  | lit n => grind [infer, Typed.lit]
  | bit x => grind [infer, Typed.bit]
  | nothing s => grind [infer, Typed.nothing]
  | just e ih =>
    simp [infer] at h
    obtain ⟨s, hs, rfl⟩ := h
    exact .just (ih hs)
  | present e ih =>
    unfold infer at h
    split at h
    · cases h
      exact .present (ih ‹_›)
    · contradiction
  | orElse e d ih₁ ih₂ =>
    rw [typed_orElse_iff]
    grind [infer]
  | bump e ih =>
    rw [typed_bump_iff]
    grind [infer]

theorem Typed.unique (h₁ : Typed e s) (h₂ : Typed e t) : s = t := by
  have := infer_complete h₁
  have := infer_complete h₂
  simp_all

theorem infer_eq_none : infer e = none ↔ ∀ t, ¬ Typed e t := by
  constructor
  · intro h t ht
    simp [infer_complete ht] at h
  · intro h
    cases hi : infer e with
    | none => rfl
    | some t => exact absurd (infer_sound hi) (h t)

theorem orElse_self_untyped : ¬ Typed (.orElse e e) t := by
  rw [typed_orElse_iff]
  rintro ⟨h₁, h₂⟩
  exact Ty.opt_ne t (h₁.unique h₂)

theorem typed_sample (t : Ty) : Typed t.sample t := by
  induction t with
  | num => constructor
  | flag => constructor
  | opt t ih => exact .just ih

theorem value_sample (t : Ty) : Value t.sample := by
  cases t <;> constructor

theorem type_inhabited (t : Ty) : ∃ v, Value v ∧ Typed v t := by
  exact ⟨t.sample, value_sample t, typed_sample t⟩

theorem canonical_num (hv : Value v) (h : Typed v .num) : ∃ n, v = .lit n := by
  cases hv <;> cases h
  exact ⟨_, rfl⟩

theorem canonical_flag (hv : Value v) (h : Typed v .flag) : v = .bit true ∨ v = .bit false := by
  cases hv <;> cases h
  simp

theorem canonical_opt (hv : Value v) (h : Typed v t.opt) : v = .nothing t ∨ ∃ e, v = .just e := by
  cases h with
  | nothing => simp
  | just => simp
  | orElse => cases hv

theorem Value.no_red (hv : Value v) : ¬ Red v e := by
  intro h
  cases hv <;> cases h

theorem Red.not_value (h : Red a b) : ¬ Value a := by
  intro hv
  exact hv.no_red h

theorem Red.weight_lt (h : Red a b) : b.weight < a.weight := by
  induction h <;> grind [Tm.weight]

theorem Red.irrefl (e : Tm) : ¬ Red e e := by
  intro h
  have := h.weight_lt
  omega

theorem Red.det (h₁ : Red a b) (h₂ : Red a c) : b = c := by
  induction h₁ generalizing c <;> cases h₂ <;> first | rfl | contradiction | grind

theorem Red.preserves (h : Red a b) (ht : Typed a t) : Typed b t := by
  induction h generalizing t with
  | presentNo | presentYes | bumpLit =>
    cases ht
    constructor
  | elseNo => exact (typed_orElse_iff.mp ht).2
  | elseYes =>
    obtain ⟨h, -⟩ := typed_orElse_iff.mp ht
    cases h
    assumption
  | inPresent _ ih =>
    cases ht with
    | present h => exact .present (ih h)
  | inElse _ _ ih => grind [typed_orElse_iff]
  | inBump _ ih => grind [typed_bump_iff]

theorem Typed.progress (h : Typed e t) : Value e ∨ ∃ e', Red e e' := by
  induction h with
  | lit | bit | nothing | just =>
    left
    constructor
  | present h ih =>
    right
    rcases ih with hv | ⟨e', hr⟩
    · rcases canonical_opt hv h with rfl | ⟨x, rfl⟩
      · exact ⟨_, .presentNo _⟩
      · exact ⟨_, .presentYes _⟩
    · exact ⟨_, .inPresent hr⟩
  | orElse h _ ih _ =>
    right
    rcases ih with hv | ⟨e', hr⟩
    · rcases canonical_opt hv h with rfl | ⟨x, rfl⟩
      · exact ⟨_, .elseNo _ _⟩
      · exact ⟨_, .elseYes _ _⟩
    · exact ⟨_, .inElse _ hr⟩
  | bump h ih =>
    right
    rcases ih with hv | ⟨e', hr⟩
    · obtain ⟨n, rfl⟩ := canonical_num hv h
      exact ⟨_, .bumpLit n⟩
    · exact ⟨_, .inBump hr⟩

theorem Typed.not_stuck (h : Typed e t) : ¬ Stuck e := by
  have := h.progress
  grind [Stuck]

theorem stuck_bump_bit (x : Bool) : Stuck (.bump (.bit x)) := by
  constructor
  · intro h
    cases h
  · intro e h
    cases h with
    | inBump h => cases h

theorem Red.reds (h : Red a b) : Reds a b := by
  exact .head h (.refl b)

theorem Reds.append (h₁ : Reds a b) (h₂ : Reds b c) : Reds a c := by
  induction h₁ <;> grind [Reds]

theorem Reds.keeps_type (h : Reds a b) (ht : Typed a t) : Typed b t := by
  induction h with
  | refl => assumption
  | head hr _ ih => exact ih (hr.preserves ht)

theorem Reds.weight_le (h : Reds a b) : b.weight ≤ a.weight := by
  induction h with
  | refl => omega
  | head hr _ ih =>
    have := hr.weight_lt
    omega

theorem Reds.antisymm (h₁ : Reds a b) (h₂ : Reds b a) : a = b := by
  cases h₁ with
  | refl => rfl
  | head hr hs =>
    have := hr.weight_lt
    have := (hs.append h₂).weight_le
    omega

theorem Reds.of_value (h : Reds v e) (hv : Value v) : e = v := by
  cases h with
  | refl => rfl
  | head hr _ => exact absurd hr hv.no_red

theorem Reds.under_bump (h : Reds a b) : Reds a.bump b.bump := by
  induction h with
  | refl => constructor
  | head hr _ ih => exact .head (.inBump hr) ih

theorem Reds.under_orElse (h : Reds a b) (d : Tm) : Reds (a.orElse d) (b.orElse d) := by
  induction h with
  | refl => constructor
  | head hr _ ih => exact .head (.inElse d hr) ih

theorem Reds.fallback (h₁ : Reds e (.nothing t)) (h₂ : Reds d v) : Reds (e.orElse d) v := by
  apply (h₁.under_orElse d).append
  exact .head (.elseNo t d) h₂

theorem Reds.linear (h₁ : Reds a b) (h₂ : Reds a c) : Reds b c ∨ Reds c b := by
  induction h₁ with
  | refl => exact .inl h₂
  | head hr hs ih =>
    cases h₂ with
    | refl => exact .inr (.head hr hs)
    | head hr' hs' =>
      obtain rfl := hr.det hr'
      exact ih hs'

theorem result_unique (h₁ : Reds a b) (h₂ : Reds a c) (hb : Value b) (hc : Value c) : b = c := by
  rcases h₁.linear h₂ with h | h
  · rw [h.of_value hb]
  · exact h.of_value hc

theorem safety (ht : Typed a t) (h : Reds a b) : ¬ Stuck b := by
  exact (h.keeps_type ht).not_stuck

theorem halts_within (n : Nat) (hn : e.weight < n) (h : Typed e t) : ∃ v, Reds e v ∧ Value v := by
  induction n generalizing e with
  | zero => omega
  | succ n ih =>
    rcases h.progress with hv | ⟨e', hr⟩
    · exact ⟨e, .refl e, hv⟩
    · have := hr.weight_lt
      obtain ⟨v, hs, hv⟩ := ih (e := e') (by omega) (hr.preserves h)
      exact ⟨v, .head hr hs, hv⟩

theorem num_halts (h : Typed e .num) : ∃ n, Reds e (.lit n) := by
  obtain ⟨v, hs, hv⟩ := halts_within (e.weight + 1) (by omega) h
  obtain ⟨n, rfl⟩ := canonical_num hv (hs.keeps_type h)
  exact ⟨n, hs⟩

theorem infer_red (h : Red a b) (hi : infer a = some t) : infer b = some t := by
  apply infer_complete
  apply h.preserves
  exact infer_sound hi

theorem no_subject_expansion : ∃ a b t, Red a b ∧ Typed b t ∧ ¬ Typed a t := by
  refine ⟨.orElse (.nothing .flag) (.lit 0), .lit 0, .num, .elseNo _ _, .lit 0, ?_⟩
  intro h
  simpa [infer] using infer_complete h

theorem typed_bumps (h : Typed e .num) (n : Nat) : Typed (e.bumps n) .num := by
  induction n <;> simp_all [Tm.bumps, typed_bump_iff]

theorem weight_bumps (e : Tm) (n : Nat) : (e.bumps n).weight = e.weight + n := by
  induction n <;> grind [Tm.bumps, Tm.weight]

theorem reds_bumps (m n : Nat) : Reds ((Tm.lit m).bumps n) (.lit (m + n)) := by
  induction n with
  | zero => exact .refl _
  | succ n ih =>
    apply ih.under_bump.append
    apply Red.reds
    constructor

end Maybe
