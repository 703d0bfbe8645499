/-! Ordering jobs on one bench by exchange arguments, and sharing jobs greedily between two. -/

def waitFrom (t : Nat) : List Nat → Nat
  | [] => 0
  | x :: xs => (t + x) + waitFrom (t + x) xs

def waitCost : List Nat → Nat
  | [] => 0
  | x :: xs => x * (xs.length + 1) + waitCost xs

def onTime (t : Nat) : List (Nat × Nat) → Prop
  | [] => True
  | j :: js => t + j.1 ≤ j.2 ∧ onTime (t + j.1) js

def admitJobs (t : Nat) : List (Nat × Nat) → List (Nat × Nat)
  | [] => []
  | j :: js => if t + j.1 ≤ j.2 then j :: admitJobs (t + j.1) js else admitJobs t js

def twoBenches (a b : Nat) : List Nat → Nat × Nat
  | [] => (a, b)
  | x :: xs => if a ≤ b then twoBenches (a + x) b xs else twoBenches a (b + x) xs

theorem waitFrom_zero (xs : List Nat) : waitFrom 0 xs = waitCost xs := by
  suffices h : ∀ t, waitFrom t xs = t * xs.length + waitCost xs by simp [h]
  intro t
  fun_induction waitFrom t xs <;> grind [waitCost]

theorem waitFrom_append (t : Nat) (a b : List Nat) :
    waitFrom t (a ++ b) = waitFrom t a + waitFrom (t + a.sum) b := by
  induction a generalizing t <;> simp [waitFrom, Nat.add_assoc, *]

theorem waitFrom_mono {s t : Nat} (xs : List Nat) (h : s ≤ t) : waitFrom s xs ≤ waitFrom t xs := by
  induction xs generalizing s t with
  | nil => simp [waitFrom]
  | cons x xs ih =>
    have := ih (Nat.add_le_add_right h x)
    grind [waitFrom]

theorem shorter_first {x y : Nat} (t : Nat) (a b : List Nat) (h : x ≤ y) :
    waitFrom t (a ++ x :: y :: b) ≤ waitFrom t (a ++ y :: x :: b) := by
  simp only [waitFrom_append, waitFrom]
  grind

theorem shortest_to_front {x : Nat} (t : Nat) (a b : List Nat) (h : ∀ y ∈ a, x ≤ y) :
    waitFrom t (x :: (a ++ b)) ≤ waitFrom t (a ++ x :: b) := by
  induction a generalizing t with
  | nil => simp
  | cons y a ih =>
    rw [List.forall_mem_cons] at h
    apply Nat.le_trans (shorter_first t [] (a ++ b) h.1)
    exact Nat.add_le_add_left (ih (t + y) h.2) _

theorem ascending_optimal {s xs : List Nat} (t : Nat) (h : s.Pairwise (· ≤ ·)) (p : s.Perm xs) :
    waitFrom t s ≤ waitFrom t xs := by
  induction h generalizing t xs with
  | nil => simp [waitFrom]
  | @cons x s hx _ ih =>
    obtain ⟨a, b, rfl⟩ := List.append_of_mem (p.subset List.mem_cons_self)
    have q : s.Perm (a ++ b) := (p.trans List.perm_middle).cons_inv
    refine Nat.le_trans ?_ (shortest_to_front t a b ?_)
    · exact Nat.add_le_add_left (ih _ q) _
    · intro y hy
      apply hx
      simp [q.mem_iff, hy]

theorem sum_le_waitCost (xs : List Nat) : xs.sum ≤ waitCost xs := by
  induction xs <;> grind [waitCost]

theorem waitCost_append (a b : List Nat) :
    waitCost (a ++ b) = waitCost a + a.sum * b.length + waitCost b := by
  induction a <;> grind [waitCost]

theorem waitCost_snoc (a : List Nat) (x : Nat) : waitCost (a ++ [x]) = waitCost a + a.sum + x := by
  simp [waitCost_append, waitCost]

theorem waitCost_reverse (xs : List Nat) :
    waitCost xs + waitCost xs.reverse = (xs.length + 1) * xs.sum := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    rw [List.reverse_cons, waitCost_snoc, List.sum_reverse]
    grind [waitCost]

theorem waitCost_equal (n x : Nat) : 2 * waitCost (List.replicate n x) = n * (n + 1) * x := by
  have := waitCost_reverse (List.replicate n x)
  simp at this
  grind

theorem waitCost_sublist {a b : List Nat} (h : a.Sublist b) : waitCost a ≤ waitCost b := by
  induction h with
  | slnil => simp
  | cons x _ ih => grind [waitCost]
  | cons_cons x h ih =>
    refine Nat.add_le_add ?_ ih
    apply Nat.mul_le_mul_left
    simpa using h.length_le

theorem onTime_earlier {s t : Nat} {js : List (Nat × Nat)} (h : onTime t js) (g : s ≤ t) :
    onTime s js := by
  induction js generalizing s t with
  | nil => trivial
  | cons j js ih =>
    obtain ⟨h1, h2⟩ := h
    exact ⟨by omega, ih h2 (by omega)⟩

theorem onTime_append (t : Nat) (a b : List (Nat × Nat)) :
    onTime t (a ++ b) ↔ onTime t a ∧ onTime (t + (a.map (·.1)).sum) b := by
  induction a generalizing t <;> simp [onTime, and_assoc, Nat.add_assoc, *]

theorem onTime_sublist {t : Nat} {a b : List (Nat × Nat)} (s : a.Sublist b) (h : onTime t b) :
    onTime t a := by
  induction s generalizing t with
  | slnil => exact h
  | cons j _ ih => exact ih (onTime_earlier h.2 (by omega))
  | cons_cons j _ ih => exact ⟨h.1, ih h.2⟩

theorem urgent_first {t : Nat} {i j : Nat × Nat} {a b : List (Nat × Nat)} (d : i.2 ≤ j.2)
    (h : onTime t (a ++ j :: i :: b)) : onTime t (a ++ i :: j :: b) := by
  simp only [onTime_append, onTime] at h ⊢
  grind

theorem onTime_mem {t : Nat} {j : Nat × Nat} {js : List (Nat × Nat)} (h : onTime t js)
    (m : j ∈ js) : t + j.1 ≤ j.2 := by
  have s : [j].Sublist js := by simpa using m
  exact (onTime_sublist s h).1

theorem admitJobs_onTime (t : Nat) (js : List (Nat × Nat)) : onTime t (admitJobs t js) := by
  fun_induction admitJobs t js <;> simp_all [onTime]

theorem admitJobs_sublist (t : Nat) (js : List (Nat × Nat)) : (admitJobs t js).Sublist js := by
  fun_induction admitJobs t js <;> grind

theorem admitJobs_all {t : Nat} {js : List (Nat × Nat)} : admitJobs t js = js ↔ onTime t js := by
  constructor
  · intro h
    rw [← h]
    apply admitJobs_onTime
  · induction js generalizing t <;> simp_all [admitJobs, onTime]

theorem admitJobs_idem (t : Nat) (js : List (Nat × Nat)) :
    admitJobs t (admitJobs t js) = admitJobs t js := by
  rw [admitJobs_all]
  exact admitJobs_onTime t js

theorem twoBenches_total (a b : Nat) (xs : List Nat) :
    (twoBenches a b xs).1 + (twoBenches a b xs).2 = a + b + xs.sum := by
  fun_induction twoBenches a b xs <;> grind

theorem twoBenches_gap {a b m : Nat} {xs : List Nat} (h : ∀ x ∈ xs, x ≤ m) (ha : a ≤ b + m)
    (hb : b ≤ a + m) : (twoBenches a b xs).1 ≤ (twoBenches a b xs).2 + m := by
  induction xs generalizing a b with
  | nil => exact ha
  | cons x xs ih =>
    rw [List.forall_mem_cons] at h
    rw [twoBenches]
    split <;> apply ih h.2 <;> omega

theorem twoBenches_approx {m : Nat} {xs : List Nat} (h : ∀ x ∈ xs, x ≤ m) :
    2 * (twoBenches 0 0 xs).1 ≤ xs.sum + m := by
  have := twoBenches_total 0 0 xs
  have := twoBenches_gap (a := 0) (b := 0) h (by omega) (by omega)
  omega
