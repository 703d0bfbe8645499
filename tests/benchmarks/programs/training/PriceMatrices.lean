/-! Quantities, prices and recipes as integer vectors and tables of vectors. -/

abbrev Basket (n : Nat) := Vector Int n

abbrev Recipes (k n : Nat) := Vector (Basket n) k

variable {n k j : Nat}

def nothing (n : Nat) : Basket n := Vector.replicate n 0

def pool (a b : Basket n) : Basket n := Vector.zipWith (· + ·) a b

def times (c : Int) (a : Basket n) : Basket n := a.map (c * ·)

def oneOf (i : Fin n) : Basket n := (nothing n).set i 1

def sigma (n : Nat) (f : Fin n → Int) : Int := Fin.foldl n (fun s i => s + f i) 0

def bill (p q : Basket n) : Int := sigma n fun i => p[i.val] * q[i.val]

def costs (r : Recipes k n) (p : Basket n) : Basket k := r.map (bill · p)

def byGood (r : Recipes k n) : Recipes n k := Vector.ofFn fun i => r.map (·[i.val])

def plain (n : Nat) : Recipes n n := Vector.ofFn oneOf

def expand (menu : Recipes j k) (r : Recipes k n) : Recipes j n := menu.map (costs (byGood r))

def poolAll (l : List (Basket n)) : Basket n := l.foldr pool (nothing n)

def Stocked (a : Basket n) : Prop := ∀ x ∈ a, 0 ≤ x

theorem pool_comm (a b : Basket n) : pool a b = pool b a := by
  ext i hi
  simp [pool, Int.add_comm]

theorem pool_assoc (a b c : Basket n) : pool (pool a b) c = pool a (pool b c) := by
  ext i hi
  grind [pool]

theorem nothing_pool (a : Basket n) : pool (nothing n) a = a := by
  ext i hi
  simp [pool, nothing]

theorem pool_cancel {a b c : Basket n} (h : pool a b = pool a c) : b = c := by
  ext i hi
  have := congrArg (·[i]) h
  simpa [pool] using this

theorem pool_refund (a : Basket n) : pool a (times (-1) a) = nothing n := by
  ext i hi
  simp [pool, times, nothing]
  omega

theorem times_pool (c : Int) (a b : Basket n) :
    times c (pool a b) = pool (times c a) (times c b) := by
  ext i hi
  simp [times, pool, Int.mul_add]

theorem times_times (c d : Int) (a : Basket n) : times c (times d a) = times (c * d) a := by
  simp [times, Int.mul_assoc]

theorem times_cancel {c : Int} (hc : c ≠ 0) {a b : Basket n} (h : times c a = times c b) :
    a = b := by
  ext i hi
  apply Int.eq_of_mul_eq_mul_left hc
  simpa [times] using congrArg (·[i]) h

theorem getElem_oneOf (i : Fin n) (x : Nat) (h : x < n) :
    (oneOf i)[x] = if i.val = x then 1 else 0 := by
  simp [oneOf, nothing, Vector.getElem_set]

theorem oneOf_injective {a b : Fin n} (h : oneOf a = oneOf b) : a = b := by
  have := congrArg (·[a.val]) h
  simp only [getElem_oneOf] at this
  grind

theorem sigma_empty (f : Fin 0 → Int) : sigma 0 f = 0 := by
  simp [sigma]

theorem sigma_step (f : Fin (n + 1) → Int) :
    sigma (n + 1) f = sigma n (fun i => f i.castSucc) + f (Fin.last n) := by
  simp [sigma, Fin.foldl_succ_last]

theorem sigma_vanishes {f : Fin n → Int} (h : ∀ i, f i = 0) : sigma n f = 0 := by
  induction n with
  | zero => apply sigma_empty
  | succ n ih =>
    rw [sigma_step, ih fun i => h _, h]
    rfl

theorem sigma_plus (f g : Fin n → Int) : sigma n (fun i => f i + g i) = sigma n f + sigma n g := by
  induction n with
  | zero => simp [sigma_empty]
  | succ n ih =>
    simp only [sigma_step, ih]
    omega

theorem sigma_factor (c : Int) (f : Fin n → Int) : sigma n (fun i => c * f i) = c * sigma n f := by
  induction n <;> simp_all [sigma_empty, sigma_step, Int.mul_add]

theorem sigma_nonneg {f : Fin n → Int} (h : ∀ i, 0 ≤ f i) : 0 ≤ sigma n f := by
  induction n with
  | zero => simp [sigma_empty]
  | succ n ih =>
    rw [sigma_step]
    exact Int.add_nonneg (ih fun i => h _) (h _)

theorem sigma_only {f : Fin n → Int} (a : Fin n) (h : ∀ i, i ≠ a → f i = 0) : sigma n f = f a := by
  induction n with
  | zero => exact a.elim0
  | succ n ih =>
    rw [sigma_step]
    cases a using Fin.lastCases with
    | last =>
      rw [sigma_vanishes, Int.zero_add]
      intro i
      exact h _ (Fin.ne_of_lt i.castSucc_lt_last)
    | cast a =>
      have hl := h (Fin.last n) (Fin.ne_of_gt a.castSucc_lt_last)
      rw [hl, ih a, Int.add_zero]
      intro i hi
      exact h _ (mt Fin.castSucc_inj.mp hi)

theorem sigma_exchange (f : Fin n → Fin k → Int) :
    sigma n (fun a => sigma k (f a)) = sigma k fun b => sigma n fun a => f a b := by
  induction n with
  | zero =>
    rw [sigma_empty, sigma_vanishes]
    simp [sigma_empty]
  | succ n ih => simp [sigma_step, sigma_plus, ih]

theorem bill_comm (p q : Basket n) : bill p q = bill q p := by
  unfold bill
  congr 1
  funext i
  apply Int.mul_comm

theorem bill_nothing (p : Basket n) : bill p (nothing n) = 0 := by
  apply sigma_vanishes
  simp [nothing]

theorem bill_pool (p a b : Basket n) : bill p (pool a b) = bill p a + bill p b := by
  simp [bill, pool, Int.mul_add, sigma_plus]

theorem bill_times (c : Int) (p a : Basket n) : bill p (times c a) = c * bill p a := by
  unfold bill
  rw [← sigma_factor]
  simp [times, Int.mul_left_comm]

theorem bill_push (p q : Basket n) (x y : Int) : bill (p.push x) (q.push y) = bill p q + x * y := by
  simp [bill, sigma_step]

theorem bill_oneOf (p : Basket n) (i : Fin n) : bill p (oneOf i) = p[i.val] := by
  rw [bill, sigma_only i]
  · simp [getElem_oneOf]
  · intro x hx
    grind [getElem_oneOf]

theorem prices_from_bills {p q : Basket n} (h : ∀ a, bill p a = bill q a) : p = q := by
  ext i hi
  simpa [bill_oneOf] using h (oneOf ⟨i, hi⟩)

theorem bill_poolAll (p : Basket n) (l : List (Basket n)) :
    bill p (poolAll l) = (l.map (bill p)).sum := by
  induction l <;> simp_all [poolAll, bill_nothing, bill_pool]

theorem poolAll_append (l r : List (Basket n)) :
    poolAll (l ++ r) = pool (poolAll l) (poolAll r) := by
  induction l <;> simp_all [poolAll, nothing_pool, pool_assoc]

theorem stocked_iff (a : Basket n) : Stocked a ↔ ∀ i (h : i < n), 0 ≤ a[i] := by
  rw [Stocked, Vector.forall_mem_iff_forall_getElem]

theorem stocked_pool {a b : Basket n} (ha : Stocked a) (hb : Stocked b) : Stocked (pool a b) := by
  rw [stocked_iff] at *
  grind [pool]

theorem stocked_poolAll {l : List (Basket n)} (h : ∀ a ∈ l, Stocked a) : Stocked (poolAll l) := by
  induction l with
  | nil => simp [stocked_iff, poolAll, nothing]
  | cons a l ih =>
    rw [List.forall_mem_cons] at h
    exact stocked_pool h.1 (ih h.2)

theorem bill_nonneg {p q : Basket n} (hp : Stocked p) (hq : Stocked q) : 0 ≤ bill p q := by
  apply sigma_nonneg
  intro i
  exact Int.mul_nonneg (hp _ (by simp)) (hq _ (by simp))

theorem costs_pool (r : Recipes k n) (p q : Basket n) :
    costs r (pool p q) = pool (costs r p) (costs r q) := by
  ext i hi
  simp only [costs, bill_pool]
  simp [pool]

theorem costs_times (r : Recipes k n) (c : Int) (p : Basket n) :
    costs r (times c p) = times c (costs r p) := by
  simp only [costs, bill_times]
  simp [times]

theorem costs_append (r : Recipes k n) (s : Recipes j n) (p : Basket n) :
    costs (r ++ s) p = costs r p ++ costs s p := by
  simp [costs]

theorem costs_plain (p : Basket n) : costs (plain n) p = p := by
  ext i hi
  simp only [costs, plain, Vector.getElem_map, Vector.getElem_ofFn]
  rw [bill_comm, bill_oneOf]

theorem stocked_costs {r : Recipes k n} {p : Basket n} (hr : ∀ a ∈ r, Stocked a) (hp : Stocked p) :
    Stocked (costs r p) := by
  intro x hx
  obtain ⟨a, ha, rfl⟩ := Vector.mem_map.mp hx
  exact bill_nonneg (hr a ha) hp

theorem recipes_from_costs {r s : Recipes k n} (h : ∀ p, costs r p = costs s p) : r = s := by
  ext1 i hi
  apply prices_from_bills
  intro p
  simpa [costs] using congrArg (·[i]) (h p)

theorem byGood_byGood (r : Recipes k n) : byGood (byGood r) = r := by
  ext a ha b hb
  simp [byGood]

theorem byGood_plain : byGood (plain n) = plain n := by
  ext a ha b hb
  simp [byGood, plain, getElem_oneOf, eq_comm]

theorem costs_oneOf (r : Recipes k n) (i : Fin n) : costs r (oneOf i) = (byGood r)[i.val] := by
  simp [costs, byGood, bill_oneOf]

theorem bill_two_ways (r : Recipes k n) (order : Basket k) (p : Basket n) :
    bill order (costs r p) = bill p (costs (byGood r) order) := by
  simp only [bill, costs, byGood, Vector.getElem_map, Vector.getElem_ofFn, ← sigma_factor]
  rw [sigma_exchange]
  congr 1
  funext a
  congr 1
  funext b
  grind

theorem costs_expand (menu : Recipes j k) (r : Recipes k n) (p : Basket n) :
    costs (expand menu r) p = costs menu (costs r p) := by
  ext i hi
  have := bill_two_ways r menu[i] p
  rw [bill_comm p] at this
  simpa [costs, expand] using this.symm

theorem plain_expand (r : Recipes k n) : expand (plain k) r = r := by
  apply recipes_from_costs
  simp [costs_expand, costs_plain]

theorem expand_plain (r : Recipes k n) : expand r (plain n) = r := by
  refine recipes_from_costs fun p => ?_
  rw [costs_expand, costs_plain]

theorem expand_assoc {l : Nat} (a : Recipes l j) (b : Recipes j k) (c : Recipes k n) :
    expand (expand a b) c = expand a (expand b c) := by
  apply recipes_from_costs
  intro p
  simp only [costs_expand]
