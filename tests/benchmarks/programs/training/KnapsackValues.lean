/-! Packing a knapsack and reaching a subset sum: recurrences, tables and optimal choices. -/

structure Good where
  mass : Nat
  price : Nat

def massOf : List Good → Nat
  | [] => 0
  | g :: gs => g.mass + massOf gs

def priceOf : List Good → Nat
  | [] => 0
  | g :: gs => g.price + priceOf gs

def knap : List Good → Nat → Nat
  | [], _ => 0
  | g :: gs, c => if g.mass ≤ c then max (knap gs c) (g.price + knap gs (c - g.mass)) else knap gs c

def packing : List Good → Nat → List Good
  | [], _ => []
  | g :: gs, c =>
    if g.mass ≤ c ∧ knap gs c < g.price + knap gs (c - g.mass) then g :: packing gs (c - g.mass)
    else packing gs c

def hastyPack : List Good → Nat → List Good
  | [], _ => []
  | g :: gs, c => if g.mass ≤ c then g :: hastyPack gs (c - g.mass) else hastyPack gs c

def subsetSums : List Nat → List Nat
  | [] => [0]
  | x :: xs => subsetSums xs ++ (subsetSums xs).map (x + ·)

def hitsTarget : List Nat → Nat → Bool
  | [], t => t == 0
  | x :: xs, t => hitsTarget xs t || (x ≤ t && hitsTarget xs (t - x))

def waysTo : List Nat → Nat → Nat
  | [], t => if t = 0 then 1 else 0
  | x :: xs, t => waysTo xs t + if x ≤ t then waysTo xs (t - x) else 0

theorem massOf_append (a b : List Good) : massOf (a ++ b) = massOf a + massOf b := by
  induction a <;> grind [massOf]

theorem priceOf_append (a b : List Good) : priceOf (a ++ b) = priceOf a + priceOf b := by
  induction a <;> simp_all [priceOf, Nat.add_assoc]

theorem massOf_foldl (gs : List Good) : gs.foldl (fun a g => a + g.mass) 0 = massOf gs := by
  suffices h : ∀ n, gs.foldl (fun a g => a + g.mass) n = n + massOf gs by simpa using h 0
  induction gs <;> grind [massOf]

theorem priceOf_sublist {a b : List Good} (h : a.Sublist b) : priceOf a ≤ priceOf b := by
  induction h <;> grind [priceOf]

theorem massOf_perm {a b : List Good} (h : a.Perm b) : massOf a = massOf b := by
  induction h <;> grind [massOf]

theorem knap_le_cons (g : Good) (gs : List Good) (c : Nat) : knap gs c ≤ knap (g :: gs) c := by
  grind [knap]

theorem packing_sublist (gs : List Good) (c : Nat) : (packing gs c).Sublist gs := by
  fun_induction packing gs c <;> grind

theorem packing_fits (gs : List Good) (c : Nat) : massOf (packing gs c) ≤ c := by
  fun_induction packing gs c <;> grind [massOf]

theorem packing_price (gs : List Good) (c : Nat) : priceOf (packing gs c) = knap gs c := by
  fun_induction packing gs c <;> grind [priceOf, knap]

theorem knap_optimal {s gs : List Good} {c : Nat} (h : s.Sublist gs) (hc : massOf s ≤ c) :
    priceOf s ≤ knap gs c := by
  induction h generalizing c <;> grind [massOf, priceOf, knap]

theorem le_knap_iff {gs : List Good} {c v : Nat} :
    v ≤ knap gs c ↔ ∃ s : List Good, s.Sublist gs ∧ massOf s ≤ c ∧ v ≤ priceOf s := by
  constructor
  · intro h
    refine ⟨packing gs c, packing_sublist gs c, packing_fits gs c, ?_⟩
    rwa [packing_price]
  · rintro ⟨s, hs, hc, hv⟩
    exact Nat.le_trans hv (knap_optimal hs hc)

theorem knap_mono (gs : List Good) {c d : Nat} (h : c ≤ d) : knap gs c ≤ knap gs d := by
  rw [← packing_price gs c]
  apply knap_optimal (packing_sublist gs c)
  exact Nat.le_trans (packing_fits gs c) h

theorem knap_sublist {a b : List Good} (c : Nat) (h : a.Sublist b) : knap a c ≤ knap b c := by
  rw [← packing_price a c]
  exact knap_optimal ((packing_sublist a c).trans h) (packing_fits a c)

theorem knap_le_price (gs : List Good) (c : Nat) : knap gs c ≤ priceOf gs := by
  fun_induction knap gs c <;> grind [priceOf]

theorem knap_roomy {gs : List Good} {c : Nat} (h : massOf gs ≤ c) : knap gs c = priceOf gs := by
  apply Nat.le_antisymm (knap_le_price gs c)
  exact knap_optimal (List.Sublist.refl gs) h

theorem knap_too_heavy {gs : List Good} {c : Nat} (h : ∀ g ∈ gs, c < g.mass) : knap gs c = 0 := by
  induction gs <;> grind [knap]

theorem knap_single {g : Good} {gs : List Good} (h : g ∈ gs) : g.price ≤ knap gs g.mass := by
  rw [le_knap_iff]
  refine ⟨[g], by simpa using h, ?_⟩
  simp [massOf, priceOf]

theorem knap_two_bags (a b : List Good) (c d : Nat) :
    knap a c + knap b d ≤ knap (a ++ b) (c + d) := by
  rw [← packing_price a, ← packing_price b, ← priceOf_append]
  apply knap_optimal
  · exact (packing_sublist a c).append (packing_sublist b d)
  · rw [massOf_append]
    exact Nat.add_le_add (packing_fits a c) (packing_fits b d)

theorem knap_swap (g h : Good) (gs : List Good) (c : Nat) :
    knap (g :: h :: gs) c = knap (h :: g :: gs) c := by
  simp only [knap]
  rw [Nat.sub_right_comm c g.mass]
  grind

theorem knap_perm {a b : List Good} (h : a.Perm b) (c : Nat) : knap a c = knap b c := by
  induction h generalizing c with
  | nil => rfl
  | cons g _ ih => simp [knap, ih]
  | swap g h gs => apply knap_swap
  | trans _ _ ih1 ih2 => rw [ih1, ih2]

theorem knap_reverse (gs : List Good) (c : Nat) : knap gs.reverse c = knap gs c := by
  apply knap_perm
  exact List.reverse_perm gs

theorem knap_worthless (m : Nat) (gs : List Good) (c : Nat) :
    knap (⟨m, 0⟩ :: gs) c = knap gs c := by
  have := knap_mono gs (Nat.sub_le c m)
  grind [knap]

theorem knap_cons_le (g : Good) (gs : List Good) (c : Nat) :
    knap (g :: gs) c ≤ g.price + knap gs c := by
  have := knap_mono gs (Nat.sub_le c g.mass)
  grind [knap]

theorem hastyPack_fits (gs : List Good) (c : Nat) : massOf (hastyPack gs c) ≤ c := by
  induction gs generalizing c <;> grind [hastyPack, massOf]

theorem hastyPack_le (gs : List Good) (c : Nat) : priceOf (hastyPack gs c) ≤ knap gs c := by
  refine knap_optimal ?_ (hastyPack_fits gs c)
  fun_induction hastyPack gs c <;> grind

theorem hastyPack_idem (gs : List Good) (c : Nat) :
    hastyPack (hastyPack gs c) c = hastyPack gs c := by
  fun_induction hastyPack gs c <;> grind [hastyPack]

theorem hastyPack_not_optimal : ∃ gs c, priceOf (hastyPack gs c) < knap gs c := by
  refine ⟨[⟨1, 1⟩, ⟨1, 2⟩], 1, ?_⟩
  decide

theorem length_subsetSums (xs : List Nat) : (subsetSums xs).length = 2 ^ xs.length := by
  induction xs <;> grind [subsetSums]

theorem hitsTarget_zero (xs : List Nat) : hitsTarget xs 0 := by
  induction xs <;> simp_all [hitsTarget]

theorem hitsTarget_le {xs : List Nat} {t : Nat} (h : hitsTarget xs t) : t ≤ xs.sum := by
  induction xs generalizing t <;> grind [hitsTarget]

theorem mem_subsetSums {xs : List Nat} {t : Nat} : t ∈ subsetSums xs ↔ hitsTarget xs t := by
  induction xs generalizing t with
  | nil => simp [subsetSums, hitsTarget]
  | cons x xs ih =>
    have := @ih (t - x)
    grind [subsetSums, hitsTarget]

theorem hitsTarget_complete {s xs : List Nat} (h : s.Sublist xs) : hitsTarget xs s.sum := by
  induction h <;> simp_all [hitsTarget]

theorem hitsTarget_sound {xs : List Nat} {t : Nat} (h : hitsTarget xs t) :
    ∃ s : List Nat, s.Sublist xs ∧ s.sum = t := by
  induction xs generalizing t with
  | nil => exact ⟨[], by grind [hitsTarget]⟩
  | cons x xs ih =>
    simp [hitsTarget] at h
    rcases h with h | ⟨hx, h⟩
    · obtain ⟨s, hs, e⟩ := ih h
      exact ⟨s, hs.cons x, e⟩
    · obtain ⟨s, hs, e⟩ := ih h
      refine ⟨x :: s, ?_⟩
      grind

theorem hitsTarget_append {xs ys : List Nat} {a b : Nat} (h : hitsTarget xs a)
    (g : hitsTarget ys b) : hitsTarget (xs ++ ys) (a + b) := by
  obtain ⟨s, hs, rfl⟩ := hitsTarget_sound h
  obtain ⟨t, ht, rfl⟩ := hitsTarget_sound g
  simpa using hitsTarget_complete (hs.append ht)

theorem hitsTarget_complement {xs : List Nat} {a b : Nat} (h : hitsTarget xs a)
    (e : a + b = xs.sum) : hitsTarget xs b := by
  induction xs generalizing a b with
  | nil => grind [hitsTarget]
  | cons x xs ih =>
    have := @ih a (b - x)
    have := @ih (a - x) b
    grind [hitsTarget, → hitsTarget_le]

theorem waysTo_pos (xs : List Nat) (t : Nat) : 0 < waysTo xs t ↔ hitsTarget xs t := by
  induction xs generalizing t <;> grind [waysTo, hitsTarget]

theorem waysTo_beyond {xs : List Nat} {t : Nat} (h : xs.sum < t) : waysTo xs t = 0 := by
  have := waysTo_pos xs t
  have := @hitsTarget_le xs t
  grind

theorem waysTo_le (xs : List Nat) (t : Nat) : waysTo xs t ≤ 2 ^ xs.length := by
  induction xs generalizing t <;> grind [waysTo]

theorem hitsTarget_dvd {xs : List Nat} {d t : Nat} (hd : ∀ x ∈ xs, d ∣ x) (h : hitsTarget xs t) :
    d ∣ t := by
  obtain ⟨s, hs, rfl⟩ := hitsTarget_sound h
  have hall : ∀ x ∈ s, d ∣ x := fun x hx => hd x (hs.subset hx)
  clear hs h
  induction s <;> simp_all [Nat.dvd_add]
