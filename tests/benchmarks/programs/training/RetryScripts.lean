/-! A scripting language over one state, with big-step semantics, fuel and assertions. -/

inductive Script (σ : Type) where
  | pass
  | act (f : σ → σ)
  | andThen (p q : Script σ)
  | branch (t : σ → Bool) (p q : Script σ)
  | retry (t : σ → Bool) (p : Script σ)

variable {σ : Type}

inductive Runs : Script σ → σ → σ → Prop where
  | pass {s} : Runs .pass s s
  | act {f s} : Runs (.act f) s (f s)
  | andThen {p q s u v} : Runs p s u → Runs q u v → Runs (.andThen p q) s v
  | yes {t p q s u} : t s = true → Runs p s u → Runs (.branch t p q) s u
  | no {t p q s u} : t s = false → Runs q s u → Runs (.branch t p q) s u
  | done {t p s} : t s = true → Runs (.retry t p) s s
  | again {t p s u v} : t s = false → Runs p s u → Runs (.retry t p) u v → Runs (.retry t p) s v

def exec : Nat → Script σ → σ → Option σ
  | 0, _, _ => none
  | _ + 1, .pass, s => some s
  | _ + 1, .act f, s => some (f s)
  | n + 1, .andThen p q, s => (exec n p s).bind (exec n q)
  | n + 1, .branch t p q, s => if t s then exec n p s else exec n q s
  | n + 1, .retry t p, s => if t s then some s else (exec n p s).bind (exec n (.retry t p))

def Same (p q : Script σ) : Prop := ∀ s u, Runs p s u ↔ Runs q s u

def Ensures (P : σ → Prop) (p : Script σ) (Q : σ → Prop) : Prop := ∀ s u, P s → Runs p s u → Q u

def Script.straight : Script σ → Bool
  | .pass | .act _ => true
  | .andThen p q | .branch _ p q => p.straight && q.straight
  | .retry _ _ => false

def Script.times (p : Script σ) : Nat → Script σ
  | 0 => .pass
  | n + 1 => .andThen p (p.times n)

def glue : Script σ → Script σ → Script σ
  | .pass, q => q
  | p, .pass => p
  | p, q => .andThen p q

variable {p q r : Script σ} {s u v : σ} {t : σ → Bool} {P Q R : σ → Prop}

@[simp] theorem runs_pass : Runs .pass s u ↔ u = s := by
  constructor
  · intro h
    cases h
    rfl
  · rintro rfl
    exact .pass

@[simp] theorem runs_act {f : σ → σ} : Runs (.act f) s u ↔ u = f s := by
  grind [Runs]

theorem runs_andThen : Runs (.andThen p q) s v ↔ ∃ u, Runs p s u ∧ Runs q u v := by
  constructor
  · intro h
    cases h with
    | andThen h₁ h₂ => exact ⟨_, h₁, h₂⟩
  · rintro ⟨u, h₁, h₂⟩
    exact .andThen h₁ h₂

theorem runs_branch : Runs (.branch t p q) s u ↔ if t s then Runs p s u else Runs q s u := by
  constructor
  · intro h
    cases h <;> simp_all
  · intro h
    split at h
    · apply Runs.yes <;> assumption
    · apply Runs.no <;> simp_all

theorem retry_at_goal (ht : t s = true) (h : Runs (.retry t p) s u) : u = s := by
  cases h <;> simp_all

theorem retry_unroll (ht : t s = false) (h : Runs (.retry t p) s v) :
    ∃ u, Runs p s u ∧ Runs (.retry t p) u v := by
  cases h with
  | done h => simp_all
  | again _ h₁ h₂ => exact ⟨_, h₁, h₂⟩

theorem retry_reaches_goal (h : Runs (.retry t p) s u) : t u = true := by
  generalize hc : Script.retry t p = c at h
  induction h <;> grind

theorem retry_never : ¬ Runs (.retry (fun _ => false) p) s u := by
  intro h
  simpa using retry_reaches_goal h

theorem runs_unique (h₁ : Runs p s u) (h₂ : Runs p s v) : u = v := by
  induction h₁ generalizing v with
  | pass => simp_all
  | act => simp_all
  | andThen _ _ ih₁ ih₂ =>
    obtain ⟨w, ha, hb⟩ := runs_andThen.mp h₂
    obtain rfl := ih₁ ha
    exact ih₂ hb
  | yes ht _ ih => cases h₂ <;> grind
  | no ht _ ih => cases h₂ <;> grind
  | done ht => exact (retry_at_goal ht h₂).symm
  | again ht _ _ ih₁ ih₂ =>
    obtain ⟨w, ha, hb⟩ := retry_unroll ht h₂
    obtain rfl := ih₁ ha
    exact ih₂ hb

theorem exec_needs_fuel {n : Nat} (h : exec n p s = some u) : 0 < n := by
  cases n <;> simp_all [exec]

theorem exec_sound {n : Nat} (h : exec n p s = some u) : Runs p s u := by
  induction n generalizing p s u with
  | zero => simp [exec] at h
  | succ n ih =>
    cases p with
    | pass => simp_all [exec]
    | act f => simp_all [exec]
    | andThen p q =>
      simp only [exec, Option.bind_eq_some_iff] at h
      obtain ⟨w, h₁, h₂⟩ := h
      exact .andThen (ih h₁) (ih h₂)
    | branch t p q =>
      rw [runs_branch]
      grind [exec]
    | retry t p =>
      rw [exec] at h
      split at h
      · cases h
        apply Runs.done
        assumption
      · obtain ⟨w, h₁, h₂⟩ := Option.bind_eq_some_iff.mp h
        refine .again ?_ (ih h₁) (ih h₂)
        simp_all

theorem exec_more {n m : Nat} (h : exec n p s = some u) (hm : n ≤ m) : exec m p s = some u := by
  induction n generalizing m p s u with
  | zero => simp [exec] at h
  | succ n ih =>
    obtain ⟨k, rfl⟩ : ∃ k, m = k + 1 := ⟨m - 1, by omega⟩
    have hk : ∀ (p : Script σ) s u, exec n p s = some u → exec k p s = some u := by
      intro p s u h
      exact ih h (by omega)
    clear ih
    cases p <;> simp only [exec] at h ⊢ <;> grind [Option.bind_eq_some_iff]

theorem exec_complete (h : Runs p s u) : ∃ n, exec n p s = some u := by
  induction h with
  | pass => exact ⟨1, rfl⟩
  | act => exact ⟨1, rfl⟩
  | andThen _ _ ih₁ ih₂ =>
    obtain ⟨n, hn⟩ := ih₁
    obtain ⟨m, hm⟩ := ih₂
    refine ⟨n + m + 1, ?_⟩
    simp [exec, exec_more hn (Nat.le_add_right n m), exec_more hm (Nat.le_add_left m n)]
  | yes ht _ ih =>
    obtain ⟨n, hn⟩ := ih
    refine ⟨n + 1, ?_⟩
    simp [exec, ht, hn]
  | no ht _ ih =>
    obtain ⟨n, hn⟩ := ih
    refine ⟨n + 1, ?_⟩
    simp [exec, ht, hn]
  | done ht =>
    refine ⟨1, ?_⟩
    simp [exec, ht]
  | again ht _ _ ih₁ ih₂ =>
    obtain ⟨n, hn⟩ := ih₁
    obtain ⟨m, hm⟩ := ih₂
    refine ⟨n + m + 1, ?_⟩
    simp [exec, ht, exec_more hn (Nat.le_add_right n m), exec_more hm (Nat.le_add_left m n)]

theorem runs_iff_exec : Runs p s u ↔ ∃ n, exec n p s = some u := by
  refine ⟨exec_complete, ?_⟩
  rintro ⟨n, h⟩
  exact exec_sound h

theorem exec_agree {n m : Nat} (h₁ : exec n p s = some u) (h₂ : exec m p s = some v) : u = v := by
  exact runs_unique (exec_sound h₁) (exec_sound h₂)

theorem exec_diverges (h : ∀ u, ¬ Runs p s u) (n : Nat) : exec n p s = none := by
  cases he : exec n p s with
  | none => rfl
  | some u => exact absurd (exec_sound he) (h u)

theorem same_refl (p : Script σ) : Same p p := by
  simp [Same]

theorem same_symm (h : Same p q) : Same q p := by
  intro s u
  exact (h s u).symm

theorem same_trans (h₁ : Same p q) (h₂ : Same q r) : Same p r := by
  intro s u
  rw [h₁ s u, h₂ s u]

theorem pass_andThen (p : Script σ) : Same (.andThen .pass p) p := by
  simp [Same, runs_andThen]

theorem andThen_assoc (p q r : Script σ) :
    Same (.andThen (.andThen p q) r) (.andThen p (.andThen q r)) := by
  intro s u
  simp only [runs_andThen]
  grind

theorem act_fuse (f g : σ → σ) : Same (.andThen (.act f) (.act g)) (.act (g ∘ f)) := by
  simp [Same, runs_andThen]

theorem branch_swap (p q : Script σ) : Same (.branch (fun s => !t s) p q) (.branch t q p) := by
  intro s u
  cases h : t s <;> simp [runs_branch, h]

theorem branch_andThen (p q r : Script σ) :
    Same (.andThen (.branch t p q) r) (.branch t (.andThen p r) (.andThen q r)) := by
  intro s u
  by_cases h : t s <;> simp [runs_branch, runs_andThen, h]

theorem andThen_congr {p' q' : Script σ} (hp : Same p p') (hq : Same q q') :
    Same (.andThen p q) (.andThen p' q') := by
  unfold Same at *
  simp [runs_andThen, hp, hq]

theorem retry_refines (hp : ∀ s u, Runs p s u → Runs q s u) (h : Runs (.retry t p) s u) :
    Runs (.retry t q) s u := by
  generalize hc : Script.retry t p = c at h
  induction h <;> cases hc
  · apply Runs.done
    assumption
  · grind [Runs.again]

theorem retry_congr (h : Same p q) : Same (.retry t p) (.retry t q) := by
  intro s u
  constructor
  · exact retry_refines fun s u => (h s u).mp
  · exact retry_refines fun s u => (h s u).mpr

theorem retry_twice (h : Runs (.retry t p) s u) :
    Runs (.andThen (.retry t p) (.retry t q)) s u := by
  refine .andThen h ?_
  apply Runs.done
  exact retry_reaches_goal h

theorem glue_same (p q : Script σ) : Same (glue p q) (.andThen p q) := by
  intro s u
  unfold glue
  split <;> simp [runs_andThen]

theorem glue_straight (p q : Script σ) : (glue p q).straight = (p.straight && q.straight) := by
  fun_cases glue p q <;> simp [Script.straight]

theorem straight_total (h : p.straight) (s : σ) : ∃ u, Runs p s u := by
  induction p generalizing s with
  | pass => simp
  | act f => simp
  | andThen p q ihp ihq =>
    simp [Script.straight] at h
    obtain ⟨u, hu⟩ := ihp h.1 s
    obtain ⟨v, hv⟩ := ihq h.2 u
    exact ⟨v, .andThen hu hv⟩
  | branch t p q ihp ihq => cases ht : t s <;> simp_all [runs_branch, Script.straight]
  | retry => simp [Script.straight] at h

theorem times_straight (h : p.straight) (n : Nat) : (p.times n).straight := by
  induction n <;> simp_all [Script.times, Script.straight]

theorem times_add {m n : Nat} (h₁ : Runs (p.times m) s u) (h₂ : Runs (p.times n) u v) :
    Runs (p.times (n + m)) s v := by
  induction m generalizing s with
  | zero => simp_all [Script.times]
  | succ m ih =>
    obtain ⟨w, ha, hb⟩ := runs_andThen.mp h₁
    exact .andThen ha (ih hb)

theorem times_count (k n a : Nat) : Runs ((Script.act (· + k)).times n) a (a + n * k) := by
  induction n generalizing a with
  | zero => simp [Script.times]
  | succ n ih =>
    refine .andThen .act ?_
    have := ih (a + k)
    grind

theorem ensures_pass : Ensures P .pass P := by
  simp [Ensures]

theorem ensures_act {f : σ → σ} (h : ∀ s, P s → Q (f s)) : Ensures P (.act f) Q := by
  intro s u hs hr
  cases hr
  exact h s hs

theorem ensures_andThen (h₁ : Ensures P p Q) (h₂ : Ensures Q q R) :
    Ensures P (.andThen p q) R := by
  intro s v hs hr
  obtain ⟨u, ha, hb⟩ := runs_andThen.mp hr
  exact h₂ u v (h₁ s u hs ha) hb

theorem ensures_branch (h₁ : Ensures (fun s => P s ∧ t s) p Q)
    (h₂ : Ensures (fun s => P s ∧ t s = false) q Q) : Ensures P (.branch t p q) Q := by
  intro s u hs hr
  cases hr with
  | yes ht h => exact h₁ s u ⟨hs, ht⟩ h
  | no ht h => exact h₂ s u ⟨hs, ht⟩ h

theorem ensures_retry (h : Ensures (fun s => P s ∧ t s = false) p P) :
    Ensures P (.retry t p) P := by
  intro s u hs hr
  unfold Ensures at h
  generalize hc : Script.retry t p = c at hr
  induction hr <;> grind

theorem ensures_times (h : Ensures P p P) (n : Nat) : Ensures P (p.times n) P := by
  induction n with
  | zero => exact ensures_pass
  | succ n ih => exact ensures_andThen h ih

theorem ensures_weaken (h : Ensures P p Q) (hq : ∀ s, Q s → R s) : Ensures P p R := by
  intro s u hs hr
  apply hq
  exact h s u hs hr

theorem ensures_same (h : Ensures P p Q) (he : Same p q) : Ensures P q Q := by
  intro s u hs hr
  rw [← he s u] at hr
  exact h s u hs hr

theorem countdown_runs (n : Nat) : Runs (.retry (· == 0) (.act (· - 1))) n 0 := by
  induction n with
  | zero => exact .done rfl
  | succ n ih =>
    refine .again ?_ .act ih
    simp

theorem climb_bounded (k : Nat) : Ensures (· ≤ k) (.retry (· == k) (.act (· + 1))) (· ≤ k) := by
  apply ensures_retry
  apply ensures_act
  grind

theorem ensures_glue (h₁ : Ensures P p Q) (h₂ : Ensures Q q R) : Ensures P (glue p q) R := by
  apply ensures_same (ensures_andThen h₁ h₂)
  apply same_symm
  apply glue_same
