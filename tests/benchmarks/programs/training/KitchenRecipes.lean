/-! Recipes of steps in turn or side by side: total labour, waiting time and working orders. -/

inductive Recipe where
  | ready
  | chore (t : Nat)
  | after (a b : Recipe)
  | beside (a b : Recipe)

namespace Recipe

def labour : Recipe → Nat
  | ready => 0
  | chore t => t
  | after a b | beside a b => labour a + labour b

def wait : Recipe → Nat
  | ready => 0
  | chore t => t
  | after a b => wait a + wait b
  | beside a b => max (wait a) (wait b)

def cooks : Recipe → Nat
  | after a b => max (cooks a) (cooks b)
  | beside a b => cooks a + cooks b
  | _ => 1

def solo : Recipe → Recipe
  | after a b | beside a b => after (solo a) (solo b)
  | r => r

def chores : Recipe → List Nat
  | ready => []
  | chore t => [t]
  | after a b | beside a b => chores a ++ chores b

def menu : List Nat → Recipe
  | [] => ready
  | t :: ts => after (chore t) (menu ts)

def follow : Recipe → Recipe → Recipe
  | ready, b => b
  | a, ready => a
  | a, b => after a b

def neaten : Recipe → Recipe
  | after a b => follow (neaten a) (neaten b)
  | beside a b => beside (neaten a) (neaten b)
  | r => r

inductive Takes : Recipe → Nat → Prop where
  | idle : Takes ready 0
  | work (t) : Takes (chore t) t
  | queue {a b m n} : Takes a m → Takes b n → Takes (after a b) (m + n)
  | overlap {a b m n t} : Takes a m → Takes b n → max m n ≤ t → t ≤ m + n → Takes (beside a b) t

def Quicker (a b : Recipe) : Prop := labour a = labour b ∧ wait a ≤ wait b

variable {a b c d r : Recipe} {t : Nat}

theorem wait_le_labour (r) : wait r ≤ labour r := by
  induction r <;> grind [wait, labour]

theorem cooks_pos (r) : 0 < cooks r := by
  induction r <;> grind [cooks]

theorem no_wait : wait r = 0 ↔ labour r = 0 := by
  induction r <;> grind [wait, labour]

theorem labour_solo : labour (solo r) = labour r := by
  induction r <;> simp_all [solo, labour]

theorem cooks_solo : cooks (solo r) = 1 := by
  induction r <;> simp_all [solo, cooks]

theorem solo_id (h : cooks r ≤ 1) : solo r = r := by
  induction r with
  | beside a b =>
    have := cooks_pos a
    have := cooks_pos b
    grind [cooks]
  | _ => grind [solo, cooks]

theorem solo_solo : solo (solo r) = solo r := by
  apply solo_id
  simp [cooks_solo]

theorem solo_iff : solo r = r ↔ cooks r = 1 := by
  constructor
  · intro h
    rw [← h, cooks_solo]
  · grind [solo_id]

theorem sum_chores : (chores r).sum = labour r := by
  induction r <;> simp_all [chores, labour]

theorem chore_le_wait (h : t ∈ chores r) : t ≤ wait r := by
  induction r <;> grind [chores, wait]

theorem chores_menu (l) : chores (menu l) = l := by
  induction l <;> simp_all [menu, chores]

theorem menu_inj {k l} (h : menu k = menu l) : k = l := by
  simpa [chores_menu] using congrArg chores h

theorem labour_menu (l) : labour (menu l) = l.sum := by
  rw [← sum_chores, chores_menu]

theorem cooks_menu (l) : cooks (menu l) = 1 := by
  fun_induction menu l <;> simp_all [cooks]

theorem chores_follow : chores (follow a b) = chores a ++ chores b := by
  unfold follow
  split <;> simp [chores]

theorem wait_follow : wait (follow a b) = wait a + wait b := by
  fun_cases follow a b <;> simp [wait]

theorem chores_neaten : chores (neaten r) = chores r := by
  induction r <;> simp_all [neaten, chores, chores_follow]

theorem wait_neaten : wait (neaten r) = wait r := by
  fun_induction neaten r <;> simp_all [wait, wait_follow]

theorem labour_neaten : labour (neaten r) = labour r := by
  rw [← sum_chores, chores_neaten]
  exact sum_chores

theorem Takes.bounds (h : Takes r t) : wait r ≤ t ∧ t ≤ labour r := by
  induction h <;> grind [wait, labour]

theorem takes_wait (r) : Takes r (wait r) := by
  induction r with
  | after a b i j => exact .queue i j
  | beside a b i j => apply Takes.overlap i j <;> grind [wait]
  | _ => constructor

theorem takes_labour (r) : Takes r (labour r) := by
  induction r with
  | after a b i j => exact .queue i j
  | beside a b i j => apply Takes.overlap i j <;> grind [labour]
  | _ => constructor

theorem takes_swap (h : Takes (beside a b) t) : Takes (beside b a) t := by
  cases h with
  | overlap i j => apply Takes.overlap j i <;> omega

theorem takes_reorder (h : Takes (after a b) t) : Takes (after b a) t := by
  cases h with
  | queue i j =>
    rw [Nat.add_comm]
    exact .queue j i

theorem takes_relax (h : Takes (after a b) t) : Takes (beside a b) t := by
  cases h with
  | queue i j => apply Takes.overlap i j <;> omega

theorem fastest (r) : ∃ t, Takes r t ∧ ∀ u, Takes r u → t ≤ u := by
  refine ⟨wait r, takes_wait r, ?_⟩
  intro u h
  exact h.bounds.1

theorem fixed_time (h : ∀ m n, Takes r m → Takes r n → m = n) : wait r = labour r := by
  apply h
  · apply takes_wait
  · apply takes_labour

theorem quicker_trans (h : Quicker a b) (k : Quicker b c) : Quicker a c := by
  unfold Quicker at *
  omega

theorem quicker_neaten : Quicker (neaten r) r := by
  simp [Quicker, wait_neaten, labour_neaten]

theorem quicker_after (h : Quicker a b) (k : Quicker c d) : Quicker (after a c) (after b d) := by
  grind [Quicker, wait, labour]

theorem quicker_exchange :
    Quicker (beside (after a b) (after c d)) (after (beside a c) (beside b d)) := by
  simp only [Quicker, wait, labour]
  omega

theorem quicker_deadline (h : Quicker a b) (k : Takes b t) : ∃ u, u ≤ t ∧ Takes a u := by
  refine ⟨wait a, ?_, takes_wait a⟩
  exact Nat.le_trans h.2 k.bounds.1

theorem any_labour (n) : ∃ r, labour r = n ∧ wait r ≤ 1 := by
  induction n with
  | zero => exact ⟨ready, rfl, by decide⟩
  | succ n ih =>
    obtain ⟨r, rfl, h⟩ := ih
    exists beside r (chore 1)
    grind [labour, wait]

theorem no_wait_bound : ¬ ∃ k, ∀ r, labour r ≤ k * wait r := by
  rintro ⟨k, h⟩
  obtain ⟨r, e, w⟩ := any_labour (k + 1)
  have := Nat.mul_le_mul_left k w
  specialize h r
  omega

end Recipe
