/-! Sequences with one marked position, and counters that are raised at an index. -/

variable {α β : Type} {a d : α} {n m i j k c e : Nat}

namespace List

def raiseAt : List Nat → Nat → Nat → List Nat
  | [], _, _ => []
  | x :: l, 0, c => (x + c) :: l
  | x :: l, i + 1, c => x :: raiseAt l i c

def spike (a d : α) (i n : Nat) : List α := (range n).map fun j => if j = i then a else d

variable {l r : List Nat}

@[simp] theorem length_raiseAt : (l.raiseAt i c).length = l.length := by
  fun_induction raiseAt l i c <;> simp_all

theorem raiseAt_eq_modify : l.raiseAt i c = l.modify i (· + c) := by
  fun_induction raiseAt l i c <;> simp_all

theorem sum_raiseAt (h : i < l.length) : (l.raiseAt i c).sum = l.sum + c := by
  fun_induction raiseAt l i c <;> grind

theorem raiseAt_of_le (h : l.length ≤ i) : l.raiseAt i c = l := by
  fun_induction raiseAt l i c <;> grind

theorem raiseAt_append_left (h : i < l.length) : (l ++ r).raiseAt i c = l.raiseAt i c ++ r := by
  fun_induction raiseAt l i c <;> simp_all [raiseAt]

theorem sum_le_sum_raiseAt : l.sum ≤ (l.raiseAt i c).sum := by
  by_cases h : i < l.length
  · simp [sum_raiseAt h]
  · rw [raiseAt_of_le (by omega)]
    omega

@[simp] theorem length_spike : (spike a d i n).length = n := by
  simp [spike]

theorem spike_succ : spike a d i (n + 1) = spike a d i n ++ [if n = i then a else d] := by
  simp [spike, range_succ]

theorem sum_spike : (spike c 0 i n).sum = if i < n then c else 0 := by
  induction n with
  | zero => simp [spike]
  | succ n ih =>
    rw [spike_succ]
    grind

end List

namespace Array

def raiseAt (xs : Array Nat) (i c : Nat) : Array Nat := xs.modify i (· + c)

def spike (a d : α) (i n : Nat) : Array α := (replicate n d).setIfInBounds i a

def raiseAll (xs is : Array Nat) : Array Nat := is.foldl (fun r i => r.raiseAt i 1) xs

variable {xs ys is : Array Nat}

@[simp, grind =] theorem size_raiseAt : (xs.raiseAt i c).size = xs.size := by
  simp [raiseAt]

@[grind =] theorem getElem_raiseAt (h : j < (xs.raiseAt i c).size) :
    (xs.raiseAt i c)[j] = xs[j]'(by simpa using h) + if i = j then c else 0 := by
  simp only [raiseAt, getElem_modify]
  split <;> rfl

@[simp] theorem toList_raiseAt : (xs.raiseAt i c).toList = xs.toList.raiseAt i c := by
  rw [List.raiseAt_eq_modify]
  simp [raiseAt]

theorem sum_raiseAt (h : i < xs.size) : (xs.raiseAt i c).sum = xs.sum + c := by
  rw [← sum_toList, toList_raiseAt, List.sum_raiseAt h]
  simp

@[simp] theorem raiseAt_zero : xs.raiseAt i 0 = xs := by
  ext <;> simp [getElem_raiseAt]

theorem raiseAt_raiseAt : (xs.raiseAt i c).raiseAt i e = xs.raiseAt i (c + e) := by
  ext j h₁ h₂ <;> grind

theorem raiseAt_comm : (xs.raiseAt i c).raiseAt j e = (xs.raiseAt j e).raiseAt i c := by
  ext k h₁ h₂
  · simp
  · simp only [getElem_raiseAt]
    omega

theorem raiseAt_append_left (h : i < xs.size) : (xs ++ ys).raiseAt i c = xs.raiseAt i c ++ ys := by
  apply ext'
  simpa using List.raiseAt_append_left (r := ys.toList) (c := c) h

theorem raiseAt_push_size : (xs.push k).raiseAt xs.size c = xs.push (k + c) := by
  ext j h₁ h₂ <;> grind

@[simp, grind =] theorem size_spike : (spike a d i n).size = n := by
  simp [spike]

@[simp, grind =] theorem getElem_spike (h : j < (spike a d i n).size) :
    (spike a d i n)[j] = if j = i then a else d := by
  have : j < n := by simpa using h
  grind [spike]

theorem toList_spike : (spike a d i n).toList = List.spike a d i n := by
  apply List.ext_getElem <;> simp [List.spike]

theorem sum_spike (h : i < n) : (spike c 0 i n).sum = c := by
  rw [← sum_toList, toList_spike, List.sum_spike, if_pos h]

theorem spike_of_le (h : n ≤ i) : spike a d i n = replicate n d := by
  ext j h₁ h₂ <;> grind

theorem reverse_spike (h : i < n) : (spike a d i n).reverse = spike a d (n - 1 - i) n := by
  ext j h₁ h₂ <;> grind

theorem mem_spike (h : i < n) : a ∈ spike a d i n := by
  rw [mem_iff_getElem]
  exact ⟨i, by simpa, by simp⟩

theorem raiseAll_push : xs.raiseAll (is.push i) = (xs.raiseAll is).raiseAt i 1 := by
  simp [raiseAll]

@[simp] theorem size_raiseAll : (xs.raiseAll is).size = xs.size := by
  rw [raiseAll, ← foldl_toList]
  generalize is.toList = l
  induction l generalizing xs <;> simp_all

theorem sum_raiseAll (h : ∀ i ∈ is, i < xs.size) : (xs.raiseAll is).sum = xs.sum + is.size := by
  rcases is with ⟨l⟩
  simp [raiseAll] at h ⊢
  induction l generalizing xs with
  | nil => simp
  | cons i l ih =>
    rw [List.foldl_cons, ih (by grind), sum_raiseAt (h i (by simp))]
    grind

theorem raiseAll_append : xs.raiseAll (is ++ ys) = (xs.raiseAll is).raiseAll ys := by
  simp [raiseAll]

end Array

namespace Vector

def spike (a d : α) (i : Nat) : Vector α n := ⟨Array.spike a d i n, by simp⟩

def raiseAt (v : Vector Nat n) (i c : Nat) : Vector Nat n := ⟨v.toArray.raiseAt i c, by simp⟩

variable {v w : Vector Nat n}

@[simp, grind =] theorem getElem_spike (h : j < n) :
    (spike a d i : Vector α n)[j] = if j = i then a else d := by
  simp [spike]

@[simp, grind =] theorem getElem_raiseAt (h : j < n) :
    (v.raiseAt i c)[j] = v[j] + if i = j then c else 0 := by
  rcases v with ⟨xs, rfl⟩
  simp [raiseAt, Array.getElem_raiseAt]

theorem raiseAt_eq_zipWith : v.raiseAt i c = zipWith (· + ·) v (spike c 0 i) := by
  ext j hj
  grind

theorem raiseAt_replicate : (replicate n 0).raiseAt i c = spike c 0 i := by
  ext j hj
  grind

theorem map_spike (f : α → β) : (spike a d i : Vector α n).map f = spike (f a) (f d) i := by
  ext j hj
  simp [apply_ite f]

theorem spike_inj (hi : i < n) (had : a ≠ d) (h : (spike a d i : Vector α n) = spike a d j) :
    i = j := by
  have := Vector.ext_iff.mp h i hi
  grind

theorem swap_spike (hi : i < n) (hj : j < n) :
    (spike a d i : Vector α n).swap i j = spike a d j := by
  ext k hk
  grind

theorem raiseAt_cancel (h : v.raiseAt i c = w.raiseAt i c) : v = w := by
  ext j hj
  have := Vector.ext_iff.mp h j hj
  simpa using this

theorem raiseAt_eq_self_iff (h : i < n) : v.raiseAt i c = v ↔ c = 0 := by
  constructor
  · intro e
    simpa using Vector.ext_iff.mp e i h
  · rintro rfl
    ext
    simp

theorem sum_raiseAt (h : i < n) : (v.raiseAt i c).sum = v.sum + c := by
  rcases v with ⟨xs, rfl⟩
  simpa [raiseAt] using Array.sum_raiseAt (c := c) h

theorem raiseAt_eq_set (h : i < n) : v.raiseAt i c = v.set i (v[i] + c) := by
  ext j hj
  grind

theorem spike_append (h : i < n) : (spike a d i : Vector α n) ++ replicate m d = spike a d i := by
  ext j hj
  grind

theorem replicate_append_spike :
    replicate n d ++ (spike a d i : Vector α m) = spike a d (n + i) := by
  ext j hj
  grind

theorem raiseAt_reverse (h : i < n) :
    v.reverse.raiseAt i c = (v.raiseAt (n - 1 - i) c).reverse := by
  ext j hj
  simp
  grind

end Vector
