/-! Three-valued verdicts on charges, and how more evidence can only settle them further. -/

inductive Verdict where
  | no | moot | yes
  deriving DecidableEq

inductive Charge where
  | fact (n : Nat)
  | deny (c : Charge)
  | joint (c d : Charge)

namespace Verdict

def overturn : Verdict → Verdict
  | no => yes
  | moot => moot
  | yes => no

def concur : Verdict → Verdict → Verdict
  | no, _ => no
  | yes, v => v
  | moot, no => no
  | moot, _ => moot

def either (u v : Verdict) : Verdict := (concur u.overturn v.overturn).overturn

def firm (b : Bool) : Verdict := if b then yes else no

def Settles (u v : Verdict) : Prop := u = moot ∨ u = v

def panel : List Verdict → Verdict
  | [] => yes
  | v :: vs => concur v (panel vs)

def judge (e : Nat → Verdict) : Charge → Verdict
  | .fact n => e n
  | .deny c => (judge e c).overturn
  | .joint c d => concur (judge e c) (judge e d)

def truly (w : Nat → Bool) : Charge → Bool
  | .fact n => w n
  | .deny c => !truly w c
  | .joint c d => truly w c && truly w d

def cited : Charge → List Nat
  | .fact n => [n]
  | .deny c => cited c
  | .joint c d => cited c ++ cited d

inductive Shown (e : Nat → Verdict) : Charge → Bool → Prop where
  | witness {n b} : e n = firm b → Shown e (.fact n) b
  | rebut {c b} : Shown e c b → Shown e (.deny c) (!b)
  | whole {c d} : Shown e c true → Shown e d true → Shown e (.joint c d) true
  | gapLeft {c d} : Shown e c false → Shown e (.joint c d) false
  | gapRight {c d} : Shown e d false → Shown e (.joint c d) false

variable {u v x y : Verdict} {e f : Nat → Verdict} {c d : Charge}

@[simp] theorem overturn_overturn : v.overturn.overturn = v := by
  cases v <;> rfl

theorem overturn_eq : u.overturn = v ↔ u = v.overturn := by
  constructor <;> rintro rfl <;> simp

theorem overturn_fixed (h : v.overturn = v) : v = moot := by
  cases v <;> simp_all [overturn]

theorem concur_comm (u v) : concur u v = concur v u := by
  cases u <;> cases v <;> rfl

theorem concur_assoc (u v x) : concur (concur u v) x = concur u (concur v x) := by
  cases u <;> cases v <;> cases x <;> rfl

theorem concur_self : concur v v = v := by
  cases v <;> rfl

theorem concur_yes : concur v yes = v := by
  rw [concur_comm]
  rfl

theorem concur_swap (u v x) : concur u (concur v x) = concur v (concur u x) := by
  rw [← concur_assoc, concur_comm u v]
  apply concur_assoc

theorem concur_eq_yes : concur u v = yes ↔ u = yes ∧ v = yes := by
  cases u <;> cases v <;> simp [concur]

theorem concur_eq_no : concur u v = no ↔ u = no ∨ v = no := by
  fun_cases concur u v <;> simp_all

theorem either_comm : either u v = either v u := by
  unfold either
  rw [concur_comm]

theorem either_assoc : either (either u v) x = either u (either v x) := by
  simp [either, concur_assoc]

theorem either_eq_yes : either u v = yes ↔ u = yes ∨ v = yes := by
  rw [either, overturn_eq]
  cases u <;> cases v <;> decide

theorem middle_not_excluded : ¬ ∀ v, either v v.overturn = yes := by
  intro h
  specialize h moot
  contradiction

theorem firm_not (b) : firm (!b) = (firm b).overturn := by
  cases b <;> rfl

theorem firm_and (a b) : firm (a && b) = concur (firm a) (firm b) := by
  cases a <;> rfl

theorem firm_inj {a b} : firm a = firm b ↔ a = b := by
  grind [firm]

theorem firm_ne_moot (b) : firm b ≠ moot := by
  cases b <;> decide

theorem exists_firm (h : v ≠ moot) : ∃ b, v = firm b := by
  cases v with
  | no => exact ⟨false, rfl⟩
  | moot => contradiction
  | yes => exact ⟨true, rfl⟩

theorem settles_trans (h : Settles u v) (k : Settles v x) : Settles u x := by
  grind [Settles]

theorem settles_overturn (h : Settles u v) : Settles u.overturn v.overturn := by
  rcases h with rfl | rfl <;> simp [Settles, overturn]

theorem settles_concur_left (h : Settles u v) : Settles (concur u x) (concur v x) := by
  rcases h with rfl | rfl
  · cases v <;> cases x <;> simp [Settles, concur]
  · right
    rfl

theorem settles_concur (h : Settles u v) (k : Settles x y) : Settles (concur u x) (concur v y) := by
  apply settles_trans (settles_concur_left h)
  rw [concur_comm v, concur_comm v]
  exact settles_concur_left k

theorem settles_either (h : Settles u v) (k : Settles x y) : Settles (either u x) (either v y) := by
  apply settles_overturn
  apply settles_concur <;> apply settles_overturn <;> assumption

theorem panel_append (a b) : panel (a ++ b) = concur (panel a) (panel b) := by
  induction a with
  | nil => rfl
  | cons v a ih => simp [panel, ih, concur_assoc]

theorem panel_yes {l} : panel l = yes ↔ ∀ v ∈ l, v = yes := by
  induction l <;> simp_all [panel, concur_eq_yes]

theorem panel_no {l} : panel l = no ↔ no ∈ l := by
  induction l <;> grind [panel, concur_eq_no]

theorem panel_perm {a b} (h : List.Perm a b) : panel a = panel b := by
  induction h with
  | swap => apply concur_swap
  | _ => simp_all [panel]

theorem panel_reverse (l : List Verdict) : panel l.reverse = panel l := by
  apply panel_perm
  apply List.reverse_perm

theorem judge_firm (w c) : judge (fun n => firm (w n)) c = firm (truly w c) := by
  induction c <;> simp_all [judge, truly, firm_not, firm_and]

theorem judge_blank (c) : judge (fun _ => moot) c = moot := by
  induction c <;> simp_all [judge, overturn, concur]

theorem no_sure_charge : ¬ ∃ c, ∀ e, judge e c = yes := by
  rintro ⟨c, h⟩
  specialize h fun _ => moot
  simp [judge_blank] at h

theorem judge_congr (h : ∀ n ∈ cited c, e n = f n) : judge e c = judge f c := by
  induction c <;> grind [judge, cited]

theorem judge_settles (c) (h : ∀ n, Settles (e n) (f n)) : Settles (judge e c) (judge f c) := by
  induction c with
  | fact n => apply h
  | deny c ih => exact settles_overturn ih
  | joint c d i j => exact settles_concur i j

theorem judge_safe {w b} (h : ∀ n, Settles (e n) (firm (w n))) (k : judge e c = firm b) :
    truly w c = b := by
  have := judge_settles c h
  rw [judge_firm, k] at this
  grind [Settles, firm]

theorem some_world (e : Nat → Verdict) : ∃ w : Nat → Bool, ∀ n, Settles (e n) (firm (w n)) := by
  exists fun n => e n == yes
  intro n
  cases h : e n <;> simp [Settles, firm, h]

theorem moot_source (h : judge e c = moot) : ∃ n ∈ cited c, e n = moot := by
  induction c with
  | fact n => simpa [cited, judge] using h
  | deny c ih => exact ih (overturn_eq.mp h)
  | joint c d i j =>
    rw [judge] at h
    cases hc : judge e c <;> grind [concur, cited]

theorem Shown.judged {b} (h : Shown e c b) : judge e c = firm b := by
  induction h with
  | rebut _ ih => rw [judge, ih, firm_not]
  | _ => simp_all [judge, firm, concur_eq_no, concur_eq_yes]

theorem shown_of_judged {b} (h : judge e c = firm b) : Shown e c b := by
  induction c generalizing b with
  | fact n => exact .witness h
  | deny c ih =>
    rw [judge, overturn_eq, ← firm_not] at h
    simpa using (ih h).rebut
  | joint c d i j =>
    cases b
    · rcases concur_eq_no.mp h with k | k
      · exact .gapLeft (i k)
      · exact .gapRight (j k)
    · obtain ⟨k, l⟩ := concur_eq_yes.mp h
      exact .whole (i k) (j l)

theorem shown_iff {b} : Shown e c b ↔ judge e c = firm b := by
  exact ⟨Shown.judged, shown_of_judged⟩

theorem shown_unique {a b} (h : Shown e c a) (k : Shown e c b) : a = b := by
  rw [← firm_inj, ← h.judged]
  exact k.judged

theorem shown_stays {b} (h : ∀ n, Settles (e n) (f n)) (k : Shown e c b) : Shown f c b := by
  rw [shown_iff] at *
  have := judge_settles c h
  grind [Settles, firm]

theorem shown_or_moot (e c) : judge e c = moot ∨ ∃ b, Shown e c b := by
  by_cases h : judge e c = moot
  · exact .inl h
  · right
    simpa only [shown_iff] using exists_firm h

theorem never_both_ways : ¬ Shown e (.joint c (.deny c)) true := by
  simp only [shown_iff, judge]
  cases judge e c <;> decide

theorem shown_deny_deny {b} : Shown e (.deny (.deny c)) b ↔ Shown e c b := by
  simp [shown_iff, judge]

end Verdict
