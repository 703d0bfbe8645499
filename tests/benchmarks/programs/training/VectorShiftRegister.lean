/-! Shift registers and delay lines as fixed-length vectors. -/

namespace Vector

variable {α β : Type} {n : Nat}

def shiftIn (v : Vector α n) (a : α) : Vector α n :=
  ofFn fun i => if h : i.val = 0 then a else v[i.val - 1]

def shiftOut (v : Vector α n) (a : α) : Vector α n :=
  ofFn fun i => if h : i.val + 1 < n then v[i.val + 1] else a

def feed (v : Vector α n) : List α → Vector α n
  | [] => v
  | a :: as => feed (v.shiftIn a) as

def blankFrom (v : Vector α n) (k : Nat) (z : α) : Vector α n :=
  v.mapIdx fun i x => if i < k then x else z

def tapCount [BEq α] (v : Vector α n) (a : α) : Nat := v.toArray.count a

def retune [DecidableEq α] (v : Vector α n) (a b : α) : Vector α n :=
  ⟨v.toArray.map fun x => if x = a then b else x, by simp⟩

theorem getElem_shiftIn (v : Vector α n) (a : α) (i : Nat) (hi : i < n) :
    (v.shiftIn a)[i] = if h : i = 0 then a else v[i - 1] := by
  simp [shiftIn]

theorem getElem_shiftOut (v : Vector α n) (a : α) (i : Nat) (hi : i < n) :
    (v.shiftOut a)[i] = if h : i + 1 < n then v[i + 1] else a := by
  simp [shiftOut]

theorem getElem_blankFrom (v : Vector α n) (k i : Nat) (z : α) (hi : i < n) :
    (v.blankFrom k z)[i] = if i < k then v[i] else z := by
  simp [blankFrom]

theorem shiftIn_succ (v : Vector α n) (a : α) (i : Nat) (hi : i + 1 < n) :
    (v.shiftIn a)[i + 1] = v[i] := by
  simp [getElem_shiftIn]

theorem map_shiftIn (f : α → β) (v : Vector α n) (a : α) :
    (v.shiftIn a).map f = (v.map f).shiftIn (f a) := by
  ext i hi
  simp only [getElem_map, getElem_shiftIn]
  split <;> rfl

theorem map_shiftOut (f : α → β) (v : Vector α n) (a : α) :
    (v.shiftOut a).map f = (v.map f).shiftOut (f a) := by
  ext i hi
  grind [getElem_shiftOut]

theorem shiftIn_replicate (a : α) : (replicate n a).shiftIn a = replicate n a := by
  ext i hi
  simp [getElem_shiftIn]

theorem shiftOut_shiftIn (v : Vector α (n + 1)) (a b : α) :
    (v.shiftIn a).shiftOut b = v.set n b := by
  ext i hi
  grind [getElem_shiftOut, getElem_shiftIn]

theorem shiftIn_shiftOut (v : Vector α (n + 1)) (a b : α) :
    (v.shiftOut a).shiftIn b = v.set 0 b := by
  ext i hi
  grind [getElem_shiftOut, getElem_shiftIn]

theorem shiftIn_undo (v : Vector α (n + 1)) (a : α) : (v.shiftIn a).shiftOut v[n] = v := by
  rw [shiftOut_shiftIn]
  simp

theorem reverse_shiftIn (v : Vector α n) (a : α) :
    (v.shiftIn a).reverse = v.reverse.shiftOut a := by
  ext i hi
  simp only [getElem_reverse, getElem_shiftIn, getElem_shiftOut]
  grind

theorem reverse_shiftOut (v : Vector α n) (a : α) :
    (v.shiftOut a).reverse = v.reverse.shiftIn a := by
  rw [reverse_eq_iff, reverse_shiftIn, reverse_reverse]

theorem toList_shiftIn (v : Vector α n) (a : α) :
    (v.shiftIn a).toList = (a :: v.toList).take n := by
  apply List.ext_getElem
  · simp
  · intro i h₁ h₂
    cases i <;> simp [getElem_shiftIn]

theorem mem_shiftIn_self (v : Vector α n) (a : α) (h : 0 < n) : a ∈ v.shiftIn a := by
  rw [mem_iff_getElem]
  refine ⟨0, h, ?_⟩
  simp [getElem_shiftIn]

theorem mem_of_mem_shiftIn {v : Vector α n} {a x : α} (h : x ∈ v.shiftIn a) : x = a ∨ x ∈ v := by
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem h
  rw [getElem_shiftIn]
  split <;> simp

theorem mem_of_mem_shiftOut {v : Vector α n} {a x : α} (h : x ∈ v.shiftOut a) :
    x = a ∨ x ∈ v := by
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem h
  rw [getElem_shiftOut]
  split <;> simp

theorem eq_of_shiftIn_eq {v w : Vector α (n + 1)} {a b : α} (h : v.shiftIn a = w.shiftIn b) :
    a = b := by
  have := congrArg (·[0]) h
  simpa [getElem_shiftIn] using this

theorem feed_append (v : Vector α n) (as bs : List α) :
    v.feed (as ++ bs) = (v.feed as).feed bs := by
  induction as generalizing v <;> simp_all [feed]

theorem feed_eq_foldl (v : Vector α n) (as : List α) : v.feed as = as.foldl shiftIn v := by
  fun_induction feed v as <;> simp_all

theorem map_feed (f : α → β) (v : Vector α n) (as : List α) :
    (v.feed as).map f = (v.map f).feed (as.map f) := by
  induction as generalizing v with
  | nil => rfl
  | cons a as ih => simp [feed, ih, map_shiftIn]

theorem mem_of_mem_feed {v : Vector α n} {as : List α} {x : α} (h : x ∈ v.feed as) :
    x ∈ as ∨ x ∈ v := by
  induction as generalizing v with
  | nil => exact Or.inr h
  | cons a as ih =>
    rcases ih h with h' | h'
    · simp [h']
    · have := mem_of_mem_shiftIn h'
      grind

theorem feed_replicate (a : α) (k : Nat) :
    (replicate n a).feed (List.replicate k a) = replicate n a := by
  induction k <;> simp_all [feed, List.replicate_succ, shiftIn_replicate]

theorem feed_delays (v : Vector α n) (as : List α) (i : Nat) (h : i + as.length < n) :
    (v.feed as)[i + as.length]? = v[i]? := by
  induction as generalizing v i with
  | nil => rfl
  | cons a as ih =>
    rw [List.length_cons] at h ⊢
    rw [feed, show i + (as.length + 1) = i + 1 + as.length by omega, ih _ _ (by omega)]
    rw [getElem?_eq_getElem (by omega), shiftIn_succ]
    simp

theorem blankFrom_zero (v : Vector α n) (z : α) : v.blankFrom 0 z = replicate n z := by
  ext i hi
  simp [getElem_blankFrom]

theorem blankFrom_of_le (v : Vector α n) (z : α) {k : Nat} (h : n ≤ k) : v.blankFrom k z = v := by
  ext i hi
  rw [getElem_blankFrom, if_pos]
  omega

theorem blankFrom_blankFrom (v : Vector α n) (j k : Nat) (z : α) :
    (v.blankFrom j z).blankFrom k z = v.blankFrom (min j k) z := by
  ext i hi
  grind [getElem_blankFrom]

theorem blankFrom_comm (v : Vector α n) (j k : Nat) (z : α) :
    (v.blankFrom j z).blankFrom k z = (v.blankFrom k z).blankFrom j z := by
  simp [blankFrom_blankFrom, Nat.min_comm]

theorem shiftIn_blankFrom (v : Vector α n) (k : Nat) (a z : α) :
    (v.blankFrom k z).shiftIn a = (v.shiftIn a).blankFrom (k + 1) z := by
  ext i hi
  grind [getElem_blankFrom, getElem_shiftIn]

theorem feed_blankFrom (v : Vector α n) (k : Nat) (as : List α) (z : α) :
    (v.blankFrom k z).feed as = (v.feed as).blankFrom (k + as.length) z := by
  induction as generalizing v k with
  | nil => rfl
  | cons a as ih =>
    rw [feed, shiftIn_blankFrom, ih]
    grind [feed]

theorem feed_flushes (v : Vector α n) (z : α) (as : List α) (h : n ≤ as.length) :
    v.feed as = (replicate n z).feed as := by
  rw [← blankFrom_zero v z, feed_blankFrom, blankFrom_of_le]
  omega

theorem blankFrom_eq_self_iff (v : Vector α n) (k : Nat) (z : α) :
    v.blankFrom k z = v ↔ ∀ i (h : i < n), k ≤ i → v[i] = z := by
  simp only [Vector.ext_iff, getElem_blankFrom]
  grind

theorem tapCount_le [BEq α] (v : Vector α n) (a : α) : v.tapCount a ≤ n := by
  rcases v with ⟨xs, rfl⟩
  exact Array.count_le_size

theorem tapCount_push [BEq α] (v : Vector α n) (a b : α) :
    (v.push b).tapCount a = v.tapCount a + if b == a then 1 else 0 := by
  rcases v with ⟨xs, rfl⟩
  simp [tapCount, Array.count_push]

theorem tapCount_append [BEq α] {m : Nat} (v : Vector α n) (w : Vector α m) (a : α) :
    (v ++ w).tapCount a = v.tapCount a + w.tapCount a := by
  rcases v with ⟨xs, rfl⟩
  rcases w with ⟨ys, rfl⟩
  simp [tapCount]

variable [DecidableEq α]

theorem tapCount_pos_iff (v : Vector α n) (a : α) : 0 < v.tapCount a ↔ a ∈ v := by
  rcases v with ⟨xs, rfl⟩
  simp [tapCount]

theorem getElem_retune (v : Vector α n) (a b : α) (i : Nat) (hi : i < n) :
    (v.retune a b)[i] = if v[i] = a then b else v[i] := by
  simp [retune]

theorem retune_push (v : Vector α n) (a b : α) :
    (v.push a).retune a b = (v.retune a b).push b := by
  apply toArray_inj.mp
  simp [retune]

theorem retune_reverse (v : Vector α n) (a b : α) :
    v.reverse.retune a b = (v.retune a b).reverse := by
  rcases v with ⟨xs, rfl⟩
  simp [retune]

theorem retune_self (v : Vector α n) (a : α) : v.retune a a = v := by
  ext i hi
  grind [getElem_retune]

theorem retune_of_not_mem {v : Vector α n} {a : α} (b : α) (h : a ∉ v) : v.retune a b = v := by
  ext i hi
  rw [getElem_retune, if_neg]
  rintro rfl
  simp at h

theorem not_mem_retune (v : Vector α n) {a b : α} (h : a ≠ b) : a ∉ v.retune a b := by
  intro hm
  obtain ⟨i, hi, he⟩ := getElem_of_mem hm
  grind [getElem_retune]

theorem tapCount_retune (v : Vector α n) {a b : α} (h : a ≠ b) :
    (v.retune a b).tapCount a = 0 := by
  have h₁ := not_mem_retune v h
  rw [← tapCount_pos_iff] at h₁
  omega

theorem retune_idem (v : Vector α n) (a b : α) : (v.retune a b).retune a b = v.retune a b := by
  by_cases h : a = b
  · simp [h, retune_self]
  · exact retune_of_not_mem b (not_mem_retune v h)

theorem retune_back {v : Vector α n} {a b : α} (h : b ∉ v) : (v.retune a b).retune b a = v := by
  ext i hi
  have : v[i] ∈ v := getElem_mem hi
  grind [getElem_retune]

theorem retune_shiftIn (v : Vector α n) (a b : α) :
    (v.shiftIn a).retune a b = (v.retune a b).shiftIn b := by
  ext i hi
  grind [getElem_retune, getElem_shiftIn]

end Vector
