/-! Running totals over an array of amounts, range queries, and point updates. -/

def totalTo (a : Array Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => totalTo a n + a[n]?.getD 0

def spanTotal (a : Array Nat) (lo hi : Nat) : Nat :=
  if lo < hi then a[lo]?.getD 0 + spanTotal a (lo + 1) hi else 0
termination_by hi - lo

def runningAux (a : Array Nat) (i s : Nat) (out : Array Nat) : Array Nat :=
  if h : i < a.size then runningAux a (i + 1) (s + a[i]) (out.push s) else out.push s
termination_by a.size - i

def running (a : Array Nat) : Array Nat := runningAux a 0 0 #[]

def deposit (a : Array Nat) (i d : Nat) : Array Nat := a.modify i (· + d)

def reach (a : Array Nat) (budget i : Nat) : Nat :=
  if h : i < a.size then if a[i] ≤ budget then reach a (budget - a[i]) (i + 1) else i else i
termination_by a.size - i

def peak (a : Array Nat) (i best : Nat) : Nat :=
  if h : i < a.size then peak a (i + 1) (max best a[i]) else best
termination_by a.size - i

theorem totalTo_step (a : Array Nat) (n : Nat) (h : n < a.size) :
    totalTo a (n + 1) = totalTo a n + a[n] := by
  simp [totalTo, h]

theorem totalTo_empty (n : Nat) : totalTo #[] n = 0 := by
  induction n <;> simp_all [totalTo]

theorem totalTo_mono (a : Array Nat) (m n : Nat) (h : m ≤ n) : totalTo a m ≤ totalTo a n := by
  induction h with
  | refl => exact Nat.le_refl _
  | step _ ih =>
    rw [totalTo]
    omega

theorem totalTo_congr (a b : Array Nat) (n : Nat) (h : ∀ k < n, a[k]? = b[k]?) :
    totalTo a n = totalTo b n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have := ih fun k hk => h k (by omega)
    simp only [totalTo, this, h n (by omega)]

theorem totalTo_push (a : Array Nat) (x n : Nat) (h : n ≤ a.size) :
    totalTo (a.push x) n = totalTo a n := by
  apply totalTo_congr
  grind

theorem totalTo_saturates (a : Array Nat) (n : Nat) (h : a.size ≤ n) :
    totalTo a n = totalTo a a.size := by
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le h
  induction d with
  | zero => rfl
  | succ d ih =>
    rw [← Nat.add_assoc, totalTo]
    grind

theorem totalTo_eq_sum_take (a : Array Nat) (n : Nat) : totalTo a n = (a.toList.take n).sum := by
  induction n with
  | zero => simp [totalTo]
  | succ n ih =>
    rw [totalTo, List.take_add_one, ih]
    cases h : a[n]? <;> simp [h]

theorem totalTo_size (a : Array Nat) : totalTo a a.size = a.sum := by
  rw [totalTo_eq_sum_take, List.take_of_length_le (by simp)]
  simp

theorem totalTo_le_sum (a : Array Nat) (n : Nat) : totalTo a n ≤ a.sum := by
  rw [← totalTo_size]
  rcases Nat.le_total n a.size with h | h
  · exact totalTo_mono a _ _ h
  · rw [totalTo_saturates a n h]
    omega

theorem entry_le_totalTo (a : Array Nat) (k n : Nat) (hk : k < a.size) (h : k < n) :
    a[k] ≤ totalTo a n := by
  have h₁ := totalTo_step a k hk
  have h₂ := totalTo_mono a (k + 1) n h
  omega

theorem member_le_sum (a : Array Nat) (x : Nat) (h : x ∈ a) : x ≤ a.sum := by
  obtain ⟨k, hk, rfl⟩ := Array.getElem_of_mem h
  rw [← totalTo_size]
  exact entry_le_totalTo a k _ hk hk

theorem totalTo_bounded (a : Array Nat) (c n : Nat) (h : ∀ x ∈ a, x ≤ c) :
    totalTo a n ≤ n * c := by
  induction n with
  | zero => simp [totalTo]
  | succ n ih =>
    have : a[n]?.getD 0 ≤ c := by
      cases e : a[n]? with
      | none => simp
      | some x => exact h x (Array.mem_of_getElem? e)
    grind [totalTo]

theorem totalTo_replicate (m c n : Nat) (h : n ≤ m) : totalTo (Array.replicate m c) n = n * c := by
  induction n <;> grind [totalTo]

theorem totalTo_scale (a : Array Nat) (c n : Nat) :
    totalTo (a.map (c * ·)) n = c * totalTo a n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [totalTo, ih, Array.getElem?_map]
    cases a[n]? <;> simp [Nat.mul_add]

theorem totalTo_append (a b : Array Nat) (n : Nat) :
    totalTo (a ++ b) (a.size + n) = totalTo a a.size + totalTo b n := by
  induction n with
  | zero =>
    apply totalTo_congr
    grind
  | succ n ih =>
    rw [← Nat.add_assoc]
    grind [totalTo]

theorem totalTo_set (a : Array Nat) (i v n : Nat) (hi : i < a.size) :
    totalTo (a.set i v) n + (if i < n then a[i] else 0) =
      totalTo a n + (if i < n then v else 0) := by
  induction n with
  | zero => simp [totalTo]
  | succ n ih =>
    simp only [totalTo]
    grind

theorem sum_after_set (a : Array Nat) (i v : Nat) (hi : i < a.size) :
    (a.set i v).sum + a[i] = a.sum + v := by
  rw [← totalTo_size, ← totalTo_size]
  simpa [hi] using totalTo_set a i v a.size hi

theorem spanTotal_self (a : Array Nat) (i : Nat) : spanTotal a i i = 0 := by
  rw [spanTotal]
  simp

theorem totalTo_add_span (a : Array Nat) (lo hi : Nat) (h : lo ≤ hi) :
    totalTo a lo + spanTotal a lo hi = totalTo a hi := by
  fun_induction spanTotal a lo hi <;> grind [totalTo]

theorem spanTotal_eq_sub (a : Array Nat) (lo hi : Nat) :
    spanTotal a lo hi = totalTo a hi - totalTo a lo := by
  by_cases h : lo ≤ hi
  · have := totalTo_add_span a lo hi h
    omega
  · have := totalTo_mono a hi lo (by omega)
    rw [spanTotal, if_neg (by omega)]
    omega

theorem spanTotal_from_zero (a : Array Nat) (n : Nat) : spanTotal a 0 n = totalTo a n := by
  simp [spanTotal_eq_sub, totalTo]

theorem spanTotal_split (a : Array Nat) (l m r : Nat) (h₁ : l ≤ m) (h₂ : m ≤ r) :
    spanTotal a l r = spanTotal a l m + spanTotal a m r := by
  have := totalTo_mono a l m h₁
  have := totalTo_mono a m r h₂
  simp only [spanTotal_eq_sub]
  omega

theorem spanTotal_widen (a : Array Nat) (l r l' r' : Nat) (hl : l' ≤ l) (hr : r ≤ r') :
    spanTotal a l r ≤ spanTotal a l' r' := by
  rw [spanTotal_eq_sub, spanTotal_eq_sub]
  have := totalTo_mono a l' l hl
  have := totalTo_mono a r r' hr
  omega

theorem spanTotal_one (a : Array Nat) (i : Nat) (h : i < a.size) :
    spanTotal a i (i + 1) = a[i] := by
  rw [spanTotal_eq_sub, totalTo_step a i h]
  omega

theorem runningAux_size (a : Array Nat) (i s : Nat) (out : Array Nat) :
    (runningAux a i s out).size = out.size + (a.size - i) + 1 := by
  fun_induction runningAux a i s out <;> grind

theorem running_size (a : Array Nat) : (running a).size = a.size + 1 := by
  simp [running, runningAux_size]

theorem runningAux_spec (a : Array Nat) (i s k : Nat) (out : Array Nat) (ho : out.size = i)
    (hs : s = totalTo a i) (hk : k ≤ a.size) :
    (runningAux a i s out)[k]? = if k < i then out[k]? else some (totalTo a k) := by
  fun_induction runningAux a i s out with
  | case1 i s out h ih =>
    rw [ih (by simp [ho]) (by rw [totalTo_step a i h, hs])]
    grind
  | case2 i s out h => grind

theorem running_lookup (a : Array Nat) (k : Nat) (hk : k ≤ a.size) :
    (running a)[k]? = some (totalTo a k) := by
  exact runningAux_spec a 0 0 k #[] rfl rfl hk

theorem running_entry (a : Array Nat) (k : Nat) (hk : k < (running a).size) :
    (running a)[k] = totalTo a k := by
  have := running_lookup a k (by grind [running_size])
  simpa [hk] using this

theorem running_back (a : Array Nat) : (running a).back? = some a.sum := by
  rw [Array.back?_eq_getElem?, running_size, running_lookup _ _ (by omega)]
  simp [totalTo_size]

theorem running_ascends (a : Array Nat) (i j : Nat) (h : i ≤ j) (hj : j < (running a).size) :
    (running a)[i] ≤ (running a)[j] := by
  simp only [running_entry]
  exact totalTo_mono a i j h

theorem running_injective (a b : Array Nat) (h : running a = running b) : a = b := by
  have hs : a.size = b.size := by simpa [running_size] using congrArg Array.size h
  have ht : ∀ k ≤ a.size, totalTo a k = totalTo b k := by
    intro k hk
    have := running_lookup a k hk
    rw [h, running_lookup b k (by omega)] at this
    simp_all
  apply Array.ext hs
  intro k ha hb
  have := ht (k + 1) ha
  rw [totalTo_step a k ha, totalTo_step b k hb, ht k (by omega)] at this
  omega

theorem deposit_size (a : Array Nat) (i d : Nat) : (deposit a i d).size = a.size := by
  simp [deposit]

theorem deposit_nothing (a : Array Nat) (i : Nat) : deposit a i 0 = a := by
  ext k h₁ h₂ <;> grind [deposit]

theorem deposit_comm (a : Array Nat) (i j d e : Nat) :
    deposit (deposit a i d) j e = deposit (deposit a j e) i d := by
  unfold deposit
  ext k h₁ h₂
  · simp
  · simp only [Array.getElem_modify]
    grind

theorem totalTo_deposit (a : Array Nat) (i d n : Nat) (hi : i < a.size) :
    totalTo (deposit a i d) n = totalTo a n + if i < n then d else 0 := by
  unfold deposit
  induction n <;> grind [totalTo]

theorem sum_deposit (a : Array Nat) (i d : Nat) (hi : i < a.size) :
    (deposit a i d).sum = a.sum + d := by
  rw [← totalTo_size, deposit_size, totalTo_deposit a i d _ hi]
  simp [hi, totalTo_size]

theorem reach_ge (a : Array Nat) (b i : Nat) : i ≤ reach a b i := by
  fun_induction reach a b i <;> omega

theorem reach_affordable (a : Array Nat) (b i : Nat) :
    totalTo a (reach a b i) ≤ totalTo a i + b := by
  fun_induction reach a b i with
  | case1 b i h hb ih =>
    rw [totalTo_step a i h] at ih
    omega
  | case2 => omega
  | case3 => omega

theorem reach_maximal (a : Array Nat) (b i : Nat) (h : reach a b i < a.size) :
    totalTo a i + b < totalTo a (reach a b i + 1) := by
  fun_induction reach a b i <;> grind [totalTo_step]

theorem reach_more_budget (a : Array Nat) (b c i : Nat) (h : b ≤ c) :
    reach a b i ≤ reach a c i := by
  fun_induction reach a b i generalizing c with
  | case1 b i hi hb ih =>
    rw [reach.eq_def a c, dif_pos hi, if_pos (by omega)]
    exact ih _ (by omega)
  | case2 => apply reach_ge
  | case3 => apply reach_ge

theorem peak_ge_start (a : Array Nat) (i b : Nat) : b ≤ peak a i b := by
  fun_induction peak a i b <;> omega

theorem peak_ge_entry (a : Array Nat) (i b k : Nat) (hi : i ≤ k) (hk : k < a.size) :
    a[k] ≤ peak a i b := by
  fun_induction peak a i b with
  | case1 i b h ih =>
    have := peak_ge_start a (i + 1) (max b a[i])
    grind
  | case2 => omega

theorem peak_attained (a : Array Nat) (i b : Nat) : peak a i b = b ∨ peak a i b ∈ a := by
  fun_induction peak a i b <;> grind

theorem sum_le_size_mul_peak (a : Array Nat) : a.sum ≤ a.size * peak a 0 0 := by
  rw [← totalTo_size]
  apply totalTo_bounded
  intro x hx
  obtain ⟨k, hk, rfl⟩ := Array.getElem_of_mem hx
  exact peak_ge_entry a 0 0 k (Nat.zero_le k) hk

theorem peak_le_sum (a : Array Nat) : peak a 0 0 ≤ a.sum := by
  rcases peak_attained a 0 0 with h | h
  · omega
  · exact member_le_sum a _ h
