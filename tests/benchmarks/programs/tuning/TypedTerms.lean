/-! Small-step semantics, typing, progress and preservation for numbers and booleans. -/

inductive Tm | num (n : Nat) | flag (b : Bool) | inc (t : Tm) | isNull (t : Tm) | branch (c t e : Tm)
inductive Ty | nat | bool deriving DecidableEq

inductive Value : Tm → Prop
  | num (n) : Value (.num n)
  | flag (b) : Value (.flag b)

inductive Red : Tm → Tm → Prop
  | incNum (n) : Red (.inc (.num n)) (.num (n + 1))
  | incArg {t t'} : Red t t' → Red (.inc t) (.inc t')
  | nullNum (n) : Red (.isNull (.num n)) (.flag (n == 0))
  | nullArg {t t'} : Red t t' → Red (.isNull t) (.isNull t')
  | yes (t e) : Red (.branch (.flag true) t e) t
  | no (t e) : Red (.branch (.flag false) t e) e
  | test {c c'} (t e) : Red c c' → Red (.branch c t e) (.branch c' t e)

inductive Reds : Tm → Tm → Prop
  | done (t) : Reds t t
  | more {a b c} : Red a b → Reds b c → Reds a c

inductive HasTy : Tm → Ty → Prop
  | num (n) : HasTy (.num n) .nat
  | flag (b) : HasTy (.flag b) .bool
  | inc {t} : HasTy t .nat → HasTy (.inc t) .nat
  | isNull {t} : HasTy t .nat → HasTy (.isNull t) .bool
  | branch {c t e τ} : HasTy c .bool → HasTy t τ → HasTy e τ → HasTy (.branch c t e) τ

def infer : Tm → Option Ty
  | .num _ => some .nat
  | .flag _ => some .bool
  | .inc t => if infer t = some .nat then some .nat else none
  | .isNull t => if infer t = some .nat then some .bool else none
  | .branch c t e => if infer c = some .bool ∧ infer t = infer e then infer t else none

def weight : Tm → Nat
  | .num _ | .flag _ => 0
  | .inc t | .isNull t => weight t + 1
  | .branch c t e => weight c + weight t + weight e + 1

theorem num_normal (n : Nat) (t : Tm) : ¬ Red (.num n) t := by
  intro h
  cases h

theorem flag_normal (b : Bool) (t : Tm) : ¬ Red (.flag b) t := by
  intro h
  cases h

theorem value_normal {v t} (hv : Value v) : ¬ Red v t := by
  cases hv with
  | num n => apply num_normal
  | flag b => apply flag_normal

theorem red_det {a b c} (h1 : Red a b) (h2 : Red a c) : b = c := by
  induction h1 generalizing c <;> cases h2 <;> grind [num_normal, flag_normal]

theorem canonical_nat {v} (hv : Value v) (ht : HasTy v .nat) : ∃ n, v = .num n := by
  cases hv with
  | num n => exact ⟨n, rfl⟩
  | flag b => cases ht

theorem canonical_bool {v} (hv : Value v) (ht : HasTy v .bool) : ∃ b, v = .flag b := by
  cases hv with
  | num n => cases ht
  | flag b => exact ⟨b, rfl⟩

theorem progress {t τ} (h : HasTy t τ) : Value t ∨ ∃ t', Red t t' := by
  induction h with
  | num n => exact .inl (.num n)
  | flag b => exact .inl (.flag b)
  | inc ht ih =>
    right
    rcases ih with hv | ⟨u, hu⟩
    · obtain ⟨n, rfl⟩ := canonical_nat hv ht
      exact ⟨_, .incNum n⟩
    · exact ⟨_, .incArg hu⟩
  | isNull ht ih =>
    right
    rcases ih with hv | ⟨u, hu⟩
    · obtain ⟨n, rfl⟩ := canonical_nat hv ht
      exact ⟨_, .nullNum n⟩
    · exact ⟨_, .nullArg hu⟩
  | branch hc _ _ ih _ _ =>
    right
    rcases ih with hv | ⟨u, hu⟩
    · obtain ⟨b, rfl⟩ := canonical_bool hv hc
      cases b
      · exact ⟨_, .no _ _⟩
      · exact ⟨_, .yes _ _⟩
    · exact ⟨_, .test _ _ hu⟩

theorem preservation {t t' τ} (ht : HasTy t τ) (hr : Red t t') : HasTy t' τ := by
  induction hr generalizing τ <;> cases ht <;> grind [HasTy]

theorem preservation_many {t t' τ} (ht : HasTy t τ) (hr : Reds t t') : HasTy t' τ := by
  induction hr with
  | done => exact ht
  | more h _ ih => exact ih (preservation ht h)

theorem safety {t t' τ} (ht : HasTy t τ) (hr : Reds t t') : Value t' ∨ ∃ u, Red t' u := by
  exact progress (preservation_many ht hr)

theorem infer_complete {t τ} (h : HasTy t τ) : infer t = some τ := by
  induction h <;> simp_all [infer]

theorem infer_sound {t τ} (h : infer t = some τ) : HasTy t τ := by
  induction t generalizing τ <;> grind [infer, HasTy]

theorem infer_iff (t τ) : infer t = some τ ↔ HasTy t τ := by
  exact ⟨infer_sound, infer_complete⟩

theorem type_unique {t σ τ} (h1 : HasTy t σ) (h2 : HasTy t τ) : σ = τ := by
  have e1 := infer_complete h1
  have e2 := infer_complete h2
  simp_all

theorem inc_flag_untyped (b τ) : ¬ HasTy (.inc (.flag b)) τ := by
  simp [← infer_iff, infer]

theorem red_weight {a b} (h : Red a b) : weight b < weight a := by
  induction h <;> grind [weight]

theorem red_irrefl (a) : ¬ Red a a := by
  intro h
  have := red_weight h
  omega

theorem reds_weight {a b} (h : Reds a b) : weight b ≤ weight a := by
  induction h with
  | done => omega
  | more h _ ih =>
    have := red_weight h
    omega

theorem reds_trans {a b c} (h1 : Reds a b) (h2 : Reds b c) : Reds a c := by
  induction h1 with
  | done => assumption
  | more h _ ih => exact .more h (ih h2)

theorem reds_inc {a b} (h : Reds a b) : Reds (.inc a) (.inc b) := by
  induction h with
  | done => constructor
  | more h _ ih => exact .more (.incArg h) ih
