/-! Arrays built by pushing in a loop: tables, selections, padding and doubling. -/

namespace Build

def table (f : Nat → α) (n : Nat) : Array α := go 0 #[]
where
  go (i : Nat) (out : Array α) : Array α :=
    if i < n then go (i + 1) (out.push (f i)) else out
  termination_by n - i

def harvest (f : α → Option β) (xs : Array α) : Array β := loop 0 #[]
where
  loop (i : Nat) (out : Array β) : Array β :=
    if h : i < xs.size then
      match f xs[i] with
      | some y => loop (i + 1) (out.push y)
      | none => loop (i + 1) out
    else out
  termination_by xs.size - i

def padTo (xs : Array α) (n : Nat) (v : α) : Array α :=
  if xs.size < n then padTo (xs.push v) n v else xs
termination_by n - xs.size

def trimTo (xs : Array α) (n : Nat) : Array α :=
  if n < xs.size then trimTo xs.pop n else xs
termination_by xs.size

def fit (xs : Array α) (n : Nat) (v : α) : Array α := padTo (trimTo xs n) n v

def stutter (xs : Array α) : Array α := xs.foldl (fun out x => (out.push x).push x) #[]

theorem table.size_go (f : Nat → α) (n i : Nat) (out : Array α) :
    (table.go f n i out).size = out.size + (n - i) := by
  fun_induction table.go f n i out <;> grind

@[simp] theorem size_table (f : Nat → α) (n : Nat) : (table f n).size = n := by
  simp [table, table.size_go]

theorem table.getElem?_go (f : Nat → α) (n i k : Nat) (out : Array α) (h : out.size = i) :
    (table.go f n i out)[k]? = if k < i then out[k]? else if k < n then some (f k) else none := by
  fun_induction table.go f n i out with
  | case1 i out hi ih =>
    rw [ih (by simp [h])]
    grind
  | case2 => grind

theorem getElem?_table (f : Nat → α) (n k : Nat) :
    (table f n)[k]? = if k < n then some (f k) else none := by
  unfold table
  rw [table.getElem?_go f n 0 k #[] rfl]
  simp

@[simp] theorem getElem_table (f : Nat → α) (n k : Nat) (h : k < (table f n).size) :
    (table f n)[k] = f k := by
  have := getElem?_table f n k
  grind

theorem table_zero (f : Nat → α) : table f 0 = #[] := by
  apply Array.eq_empty_of_size_eq_zero
  simp

theorem table_succ (f : Nat → α) (n : Nat) : table f (n + 1) = (table f n).push (f n) := by
  ext k h₁ h₂
  · simp
  · simp only [Array.getElem_push, getElem_table, size_table] at h₁ ⊢
    grind

theorem toList_table (f : Nat → α) (n : Nat) : (table f n).toList = (List.range n).map f := by
  induction n with
  | zero => simp [table_zero]
  | succ n ih => simp [table_succ, List.range_succ, ih]

theorem mem_table {f : Nat → α} : x ∈ table f n ↔ ∃ k, k < n ∧ f k = x := by
  rw [← Array.mem_toList_iff, toList_table]
  simp

theorem map_table (g : α → β) (f : Nat → α) (n : Nat) : (table f n).map g = table (g ∘ f) n := by
  ext k <;> simp

theorem table_congr {f g : Nat → α} (h : ∀ k < n, f k = g k) : table f n = table g n := by
  apply Array.ext (by simp)
  intro k hk _
  simp only [getElem_table]
  exact h k (by simpa using hk)

theorem table_add (f : Nat → α) (m n : Nat) :
    table f (m + n) = table f m ++ table (fun k => f (m + k)) n := by
  induction n with
  | zero => simp [table_zero]
  | succ n ih =>
    rw [← Nat.add_assoc, table_succ, table_succ, ih]
    simp

theorem reverse_table (f : Nat → α) (n : Nat) :
    (table f n).reverse = table (fun k => f (n - 1 - k)) n := by
  apply Array.ext <;> simp

theorem table_getD (xs : Array α) (d : α) : table (fun k => xs.getD k d) xs.size = xs := by
  ext k h₁ h₂
  · simp
  · simp [h₂]

theorem back?_table (f : Nat → α) (h : 0 < n) : (table f n).back? = some (f (n - 1)) := by
  cases n with
  | zero => omega
  | succ n => simp [table_succ]

theorem apply_eq_of_table_eq {f g : Nat → α} (h : table f n = table g n) (hk : k < n) :
    f k = g k := by
  have e : (table f n)[k]? = (table g n)[k]? := by rw [h]
  simpa [getElem?_table, hk] using e

theorem harvest.toList_loop (f : α → Option β) (xs : Array α) (i : Nat) (out : Array β) :
    (harvest.loop f xs i out).toList = out.toList ++ (xs.toList.drop i).filterMap f := by
  fun_induction harvest.loop f xs i out with
  | case1 i out h y hy ih =>
    rw [ih, List.drop_eq_getElem_cons (i := i) (by simpa)]
    simp [hy]
  | case2 i out h hy ih =>
    rw [ih, List.drop_eq_getElem_cons (i := i) (by simpa)]
    simp [hy]
  | case3 i out h =>
    have : xs.toList.length ≤ i := by simpa using h
    simp [List.drop_eq_nil_of_le this]

theorem harvest.size_loop_le (f : α → Option β) (xs : Array α) (i : Nat) (out : Array β) :
    (harvest.loop f xs i out).size ≤ out.size + (xs.size - i) := by
  fun_induction harvest.loop f xs i out <;> grind

theorem harvest.loop_append (f : α → Option β) (xs : Array α) (i : Nat) (p q : Array β) :
    harvest.loop f xs i (p ++ q) = p ++ harvest.loop f xs i q := by
  apply Array.ext'
  simp [harvest.toList_loop]

theorem toList_harvest (f : α → Option β) (xs : Array α) :
    (harvest f xs).toList = xs.toList.filterMap f := by
  simp [harvest, harvest.toList_loop]

theorem size_harvest_le (f : α → Option β) (xs : Array α) : (harvest f xs).size ≤ xs.size := by
  simpa [harvest] using harvest.size_loop_le f xs 0 #[]

theorem mem_harvest {f : α → Option β} {xs : Array α} :
    y ∈ harvest f xs ↔ ∃ x ∈ xs, f x = some y := by
  rw [← Array.mem_toList_iff, toList_harvest]
  simp

theorem harvest_append (f : α → Option β) (xs ys : Array α) :
    harvest f (xs ++ ys) = harvest f xs ++ harvest f ys := by
  apply Array.ext'
  simp [toList_harvest]

theorem harvest_some (xs : Array α) : harvest some xs = xs := by
  rw [← Array.toList_inj, toList_harvest]
  simp

theorem harvest_push (f : α → Option β) (xs : Array α) (x : α) :
    harvest f (xs.push x) = harvest f xs ++ (f x).toArray := by
  apply Array.ext'
  cases h : f x <;> simp [toList_harvest, h]

@[simp] theorem size_padTo (xs : Array α) (n : Nat) (v : α) :
    (padTo xs n v).size = max xs.size n := by
  fun_induction padTo xs n v <;> grind

theorem getElem?_padTo (xs : Array α) (n k : Nat) (v : α) :
    (padTo xs n v)[k]? = if k < xs.size then xs[k]? else if k < n then some v else none := by
  fun_induction padTo xs n v with
  | case1 xs h ih =>
    rw [ih]
    grind
  | case2 xs h => grind

theorem padTo_eq (xs : Array α) (n : Nat) (v : α) :
    padTo xs n v = xs ++ Array.replicate (n - xs.size) v := by
  apply Array.ext_getElem?
  intro k
  rw [getElem?_padTo]
  grind

theorem padTo_of_le {xs : Array α} (h : n ≤ xs.size) : padTo xs n v = xs := by
  rw [padTo, if_neg (by omega)]

theorem mem_padTo {xs : Array α} : x ∈ padTo xs n v ↔ x ∈ xs ∨ xs.size < n ∧ x = v := by
  rw [padTo_eq]
  grind

theorem padTo_padTo (xs : Array α) (m n : Nat) (v : α) :
    padTo (padTo xs m v) n v = padTo xs (max m n) v := by
  apply Array.ext_getElem?
  intro k
  simp only [getElem?_padTo, size_padTo]
  grind

@[simp] theorem size_trimTo (xs : Array α) (n : Nat) : (trimTo xs n).size = min xs.size n := by
  fun_induction trimTo xs n <;> grind

theorem getElem?_trimTo (xs : Array α) (n k : Nat) :
    (trimTo xs n)[k]? = if k < n then xs[k]? else none := by
  fun_induction trimTo xs n <;> grind

theorem trimTo_eq_extract (xs : Array α) (n : Nat) : trimTo xs n = xs.extract 0 n := by
  apply Array.ext_getElem?
  grind [getElem?_trimTo]

theorem toList_trimTo (xs : Array α) (n : Nat) : (trimTo xs n).toList = xs.toList.take n := by
  simp [trimTo_eq_extract]

theorem mem_of_mem_trimTo {xs : Array α} (h : x ∈ trimTo xs n) : x ∈ xs := by
  rw [← Array.mem_toList_iff] at h ⊢
  rw [toList_trimTo] at h
  exact List.mem_of_mem_take h

theorem trimTo_padTo (xs : Array α) (n : Nat) (v : α) : trimTo (padTo xs n v) xs.size = xs := by
  apply Array.ext_getElem?
  intro k
  rw [getElem?_trimTo, getElem?_padTo]
  grind

theorem trimTo_table (f : Nat → α) (m n : Nat) : trimTo (table f m) n = table f (min m n) := by
  apply Array.ext_getElem?
  grind [getElem?_trimTo, getElem?_table]

theorem size_fit (xs : Array α) (n : Nat) (v : α) : (fit xs n v).size = n := by
  simp only [fit, size_padTo, size_trimTo]
  omega

theorem fit_eq_table (xs : Array α) (n : Nat) (v : α) :
    fit xs n v = table (fun k => xs[k]?.getD v) n := by
  apply Array.ext_getElem?
  intro k
  rw [fit, getElem?_padTo, getElem?_trimTo, getElem?_table, size_trimTo]
  grind

theorem fit_size (xs : Array α) (v : α) : fit xs xs.size v = xs := by
  unfold fit trimTo
  simp [padTo_of_le]

theorem fit_fit (xs : Array α) (n : Nat) (v w : α) : fit (fit xs n v) n w = fit xs n v := by
  have h := fit_size (fit xs n v) w
  rwa [size_fit] at h

theorem stutter_push (xs : Array α) (x : α) :
    stutter (xs.push x) = ((stutter xs).push x).push x := by
  simp only [stutter, Array.foldl_push]

theorem size_stutter (xs : Array α) : (stutter xs).size = 2 * xs.size := by
  unfold stutter
  apply Array.foldl_induction (motive := fun i (out : Array α) => out.size = 2 * i)
  · rfl
  · intro i out h
    grind

theorem toList_stutter (xs : Array α) :
    (stutter xs).toList = xs.toList.flatMap fun x => [x, x] := by
  rw [stutter, ← Array.foldl_toList]
  suffices h : ∀ (l : List α) (out : Array α),
      (l.foldl (fun out x => (out.push x).push x) out).toList =
        out.toList ++ l.flatMap fun x => [x, x] from h _ #[]
  intro l out
  induction l generalizing out <;> simp_all

theorem mem_stutter {xs : Array α} : x ∈ stutter xs ↔ x ∈ xs := by
  rw [← Array.mem_toList_iff, toList_stutter]
  simp

end Build
