/-! Best runs of gains, best single trades and best non-adjacent picks, each in one pass. -/

def openRun : List Int → Int
  | [] => 0
  | x :: xs => max 0 (x + openRun xs)

def topRun : List Int → Int
  | [] => 0
  | x :: xs => max (openRun (x :: xs)) (topRun xs)

def kadane : List Int → Int × Int
  | [] => (0, 0)
  | x :: xs =>
    let r := kadane xs
    (max 0 (x + r.1), max (max 0 (x + r.1)) r.2)

def dearest : List Nat → Nat
  | [] => 0
  | x :: xs => max x (dearest xs)

def oneTrade : List Nat → Nat
  | [] => 0
  | x :: xs => max (dearest xs - x) (oneTrade xs)

def tradeLoop (low gain : Nat) : List Nat → Nat
  | [] => gain
  | x :: xs => tradeLoop (min low x) (max gain (x - low)) xs

def restful : List Nat → Nat
  | [] => 0
  | [x] => x
  | x :: y :: xs => max (x + restful xs) (restful (y :: xs))

inductive Spaced : List Nat → List Nat → Prop
  | none : Spaced [] []
  | last (x) : Spaced [x] [x]
  | pass (x) {s xs} : Spaced s xs → Spaced s (x :: xs)
  | keep (x y) {s xs} : Spaced s xs → Spaced (x :: s) (x :: y :: xs)

theorem openRun_nonneg (xs : List Int) : 0 ≤ openRun xs := by
  cases xs <;> grind [openRun]

theorem openRun_le_topRun (xs : List Int) : openRun xs ≤ topRun xs := by
  cases xs <;> grind [openRun, topRun]

theorem topRun_nonneg (xs : List Int) : 0 ≤ topRun xs := by
  exact Int.le_trans (openRun_nonneg xs) (openRun_le_topRun xs)

theorem kadane_spec (xs : List Int) : kadane xs = (openRun xs, topRun xs) := by
  induction xs <;> simp [kadane, openRun, topRun, *]

theorem openRun_append (a b : List Int) :
    openRun (a ++ b) = max (openRun a) (a.sum + openRun b) := by
  have := openRun_nonneg b
  induction a <;> grind [openRun]

theorem prefix_le_openRun {p xs : List Int} (h : p <+: xs) : p.sum ≤ openRun xs := by
  obtain ⟨t, rfl⟩ := h
  rw [openRun_append]
  have := openRun_nonneg t
  omega

theorem openRun_attained (xs : List Int) : ∃ p, p <+: xs ∧ p.sum = openRun xs := by
  induction xs with
  | nil => simp [openRun]
  | cons x xs ih =>
    obtain ⟨p, hp, e⟩ := ih
    by_cases h : 0 ≤ x + openRun xs
    · refine ⟨x :: p, by simpa using hp, ?_⟩
      grind [openRun]
    · refine ⟨[], List.nil_prefix, ?_⟩
      grind [openRun]

theorem topRun_suffix (a b : List Int) : topRun b ≤ topRun (a ++ b) := by
  induction a <;> grind [topRun]

theorem infix_le_topRun {s xs : List Int} (h : s <:+: xs) : s.sum ≤ topRun xs := by
  obtain ⟨a, b, rfl⟩ := h
  have := prefix_le_openRun (List.prefix_append s b)
  have := openRun_le_topRun (s ++ b)
  have := topRun_suffix a (s ++ b)
  grind

theorem topRun_attained (xs : List Int) : ∃ s, s <:+: xs ∧ s.sum = topRun xs := by
  induction xs with
  | nil => simp [topRun]
  | cons x xs ih =>
    by_cases h : topRun xs ≤ openRun (x :: xs)
    · obtain ⟨p, hp, e⟩ := openRun_attained (x :: xs)
      refine ⟨p, hp.isInfix, ?_⟩
      grind [topRun]
    · obtain ⟨s, hs, e⟩ := ih
      refine ⟨s, List.infix_cons hs, ?_⟩
      grind [topRun]

theorem topRun_mono {a b : List Int} (h : a <:+: b) : topRun a ≤ topRun b := by
  obtain ⟨s, hs, e⟩ := topRun_attained a
  rw [← e]
  exact infix_le_topRun (hs.trans h)

theorem topRun_le_iff (xs : List Int) (m : Int) : topRun xs ≤ m ↔ ∀ s, s <:+: xs → s.sum ≤ m := by
  constructor
  · intro h s hs
    exact Int.le_trans (infix_le_topRun hs) h
  · obtain ⟨s, hs, e⟩ := topRun_attained xs
    grind

theorem topRun_reverse_le (xs : List Int) : topRun xs.reverse ≤ topRun xs := by
  rw [topRun_le_iff]
  intro s hs
  have h : s.reverse <:+: xs := by simpa using hs.reverse
  simpa using infix_le_topRun h

theorem topRun_reverse (xs : List Int) : topRun xs.reverse = topRun xs := by
  apply Int.le_antisymm (topRun_reverse_le xs)
  simpa using topRun_reverse_le xs.reverse

theorem day_le_topRun {x : Int} {xs : List Int} (h : x ∈ xs) : x ≤ topRun xs := by
  obtain ⟨a, b, rfl⟩ := List.append_of_mem h
  have g : [x] <:+: a ++ x :: b := ⟨a, b, by simp⟩
  simpa using infix_le_topRun g

theorem sum_le_topRun (xs : List Int) : xs.sum ≤ topRun xs := by
  apply infix_le_topRun
  exact List.infix_refl xs

theorem topRun_all_losses {xs : List Int} (h : ∀ x ∈ xs, x ≤ 0) : topRun xs = 0 := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    rw [List.forall_mem_cons] at h
    have := openRun_le_topRun xs
    grind [topRun, openRun]

theorem le_dearest {x : Nat} {xs : List Nat} (h : x ∈ xs) : x ≤ dearest xs := by
  induction xs <;> grind [dearest]

theorem dearest_mem {xs : List Nat} (h : 0 < dearest xs) : dearest xs ∈ xs := by
  induction xs <;> grind [dearest]

theorem oneTrade_le_dearest (xs : List Nat) : oneTrade xs ≤ dearest xs := by
  induction xs <;> grind [oneTrade, dearest]

theorem tradeLoop_correct (x : Nat) (xs : List Nat) : tradeLoop x 0 xs = oneTrade (x :: xs) := by
  suffices h : ∀ low gain, tradeLoop low gain xs = max gain (oneTrade (low :: xs)) by simp [h]
  intro low gain
  fun_induction tradeLoop low gain xs with
  | case1 => simp [oneTrade, dearest]
  | case2 low gain y ys ih =>
    simp only [ih, oneTrade, dearest]
    clear ih
    by_cases h : low ≤ y
    · rw [Nat.min_eq_left h]
      grind
    · rw [Nat.min_eq_right (by omega)]
      grind

theorem oneTrade_optimal (a b : List Nat) {x y : Nat} (h : y ∈ b) :
    y - x ≤ oneTrade (a ++ x :: b) := by
  have := le_dearest h
  induction a <;> grind [oneTrade]

theorem oneTrade_attained {xs : List Nat} (h : 0 < oneTrade xs) :
    ∃ x y, [x, y].Sublist xs ∧ y - x = oneTrade xs := by
  induction xs with
  | nil => simp [oneTrade] at h
  | cons z xs ih =>
    rw [oneTrade] at h ⊢
    by_cases c : oneTrade xs ≤ dearest xs - z
    · refine ⟨z, dearest xs, ?_, by omega⟩
      simpa using dearest_mem (xs := xs) (by omega)
    · obtain ⟨x, y, hs, e⟩ := ih (by omega)
      exact ⟨x, y, hs.cons z, by omega⟩

theorem oneTrade_falling {xs : List Nat} (h : xs.Pairwise (· ≥ ·)) : oneTrade xs = 0 := by
  induction h with
  | nil => rfl
  | @cons x xs hx _ ih =>
    have := @dearest_mem xs
    grind [oneTrade]

theorem restful_cons (x : Nat) (xs : List Nat) :
    restful (x :: xs) = max (x + restful xs.tail) (restful xs) := by
  cases xs <;> simp [restful]

theorem restful_le_cons (x : Nat) (xs : List Nat) : restful xs ≤ restful (x :: xs) := by
  rw [restful_cons]
  omega

theorem restful_le_sum (xs : List Nat) : restful xs ≤ xs.sum := by
  fun_induction restful xs <;> grind

theorem restful_half (xs : List Nat) : xs.sum ≤ 2 * restful xs := by
  suffices h : xs.sum ≤ restful xs + restful xs.tail by
    cases xs <;> grind [restful_le_cons]
  induction xs with
  | nil => simp
  | cons x xs ih => grind [restful_cons]

theorem restful_foldr (xs : List Nat) :
    (xs.foldr (fun x r => (max (x + r.2) r.1, r.1)) (0, 0)).1 = restful xs := by
  have h : xs.foldr (fun x r => (max (x + r.2) r.1, r.1)) (0, 0) =
      (restful xs, restful xs.tail) := by
    induction xs with
    | nil => rfl
    | cons x xs ih => simp [ih, restful_cons]
  rw [h]

theorem Spaced.sublist {s xs : List Nat} (h : Spaced s xs) : s.Sublist xs := by
  induction h <;> grind

theorem Spaced.sum_le {s xs : List Nat} (h : Spaced s xs) : s.sum ≤ restful xs := by
  induction h <;> grind [restful, restful_le_cons]

theorem Spaced.length_le {s xs : List Nat} (h : Spaced s xs) : 2 * s.length ≤ xs.length + 1 := by
  induction h <;> grind

theorem spaced_nil (xs : List Nat) : Spaced [] xs := by
  induction xs with
  | nil => constructor
  | cons x xs ih => exact ih.pass x

theorem restful_attained (xs : List Nat) : ∃ s, Spaced s xs ∧ s.sum = restful xs := by
  fun_induction restful xs with
  | case1 => exact ⟨[], .none, rfl⟩
  | case2 x => exact ⟨[x], .last x, by simp⟩
  | case3 x y xs ih1 ih2 =>
    obtain ⟨s, hs, e⟩ := ih1
    obtain ⟨t, ht, f⟩ := ih2
    by_cases h : t.sum ≤ x + s.sum
    · exact ⟨x :: s, hs.keep x y, by grind⟩
    · exact ⟨t, ht.pass x, by omega⟩
