/-! The last entries of a sequence, the rest before them, and replacing that end. -/

variable {α β : Type} {a : α} {n m k j i : Nat}

namespace List

def rearPart (k : Nat) : List α → List α
  | [] => []
  | x :: l => if l.length < k then x :: l else rearPart k l

def forePart (k : Nat) : List α → List α
  | [] => []
  | x :: l => if l.length < k then [] else x :: forePart k l

variable {l r : List α}

theorem forePart_append_rearPart : l.forePart k ++ l.rearPart k = l := by
  induction l <;> grind [forePart, rearPart]

@[simp] theorem length_rearPart : (l.rearPart k).length = min k l.length := by
  fun_induction rearPart k l <;> grind

@[simp] theorem length_forePart : (l.forePart k).length = l.length - k := by
  fun_induction forePart k l <;> grind

theorem rearPart_suffix : l.rearPart k <:+ l := by
  exact ⟨_, forePart_append_rearPart⟩

theorem rearPart_eq_drop : l.rearPart k = l.drop (l.length - k) := by
  have h := drop_left' (l₂ := l.rearPart k) (length_forePart (l := l) (k := k))
  rw [forePart_append_rearPart] at h
  exact h.symm

theorem forePart_eq_take : l.forePart k = l.take (l.length - k) := by
  apply append_cancel_right (bs := l.rearPart k)
  rw [forePart_append_rearPart, rearPart_eq_drop, take_append_drop]

theorem rearPart_append_length : (l ++ r).rearPart r.length = r := by
  simp [rearPart_eq_drop]

end List

namespace Array

def rearPart (xs : Array α) (k : Nat) : Array α := xs.extract (xs.size - k) xs.size

def forePart (xs : Array α) : Nat → Array α
  | 0 => xs
  | k + 1 => xs.pop.forePart k

def withRear (xs ys : Array α) : Array α := xs.forePart ys.size ++ ys

variable {xs ys zs : Array α}

@[simp, grind =] theorem size_rearPart : (xs.rearPart k).size = min k xs.size := by
  simp [rearPart]
  omega

@[simp, grind =] theorem size_forePart : (xs.forePart k).size = xs.size - k := by
  induction k generalizing xs <;> grind [forePart]

@[simp, grind =] theorem getElem_rearPart (h : i < (xs.rearPart k).size) :
    (xs.rearPart k)[i] = xs[xs.size - k + i]'(by grind) := by
  simp [rearPart]

@[simp, grind =] theorem getElem_forePart (h : i < (xs.forePart k).size) :
    (xs.forePart k)[i] = xs[i]'(by grind) := by
  induction k generalizing xs with
  | zero => rfl
  | succ k ih => simp [forePart, ih]

theorem forePart_eq_extract : xs.forePart k = xs.extract 0 (xs.size - k) := by
  ext <;> simp

@[simp] theorem toList_forePart : (xs.forePart k).toList = xs.toList.forePart k := by
  rw [List.forePart_eq_take]
  apply List.ext_getElem <;> simp

@[simp] theorem toList_rearPart : (xs.rearPart k).toList = xs.toList.rearPart k := by
  rw [List.rearPart_eq_drop]
  apply List.ext_getElem
  · simp
    omega
  · simp

@[simp] theorem forePart_append_rearPart : xs.forePart k ++ xs.rearPart k = xs := by
  apply ext'
  simp [List.forePart_append_rearPart]

theorem forePart_forePart : (xs.forePart k).forePart j = xs.forePart (k + j) := by
  ext i h₁ h₂
  · simp
    omega
  · simp

theorem rearPart_rearPart : (xs.rearPart k).rearPart j = xs.rearPart (min k j) := by
  ext i h₁ h₂
  · grind
  · simp
    congr 1
    omega

theorem forePart_push : (xs.push a).forePart (k + 1) = xs.forePart k := by
  simp [forePart]

theorem rearPart_of_le (h : xs.size ≤ k) : xs.rearPart k = xs := by
  simp [rearPart, Nat.sub_eq_zero_of_le h]

@[simp] theorem rearPart_append_size : (xs ++ ys).rearPart ys.size = ys := by
  apply ext'
  simpa using List.rearPart_append_length (l := xs.toList) (r := ys.toList)

@[simp] theorem forePart_append_size : (xs ++ ys).forePart ys.size = xs := by
  ext i h₁ h₂
  · simp
  · simp [h₂]

theorem rearPart_map (f : α → β) : (xs.map f).rearPart k = (xs.rearPart k).map f := by
  ext <;> simp

theorem forePart_map (f : α → β) : (xs.map f).forePart k = (xs.forePart k).map f := by
  ext <;> simp

theorem forePart_eq_empty_iff : xs.forePart k = #[] ↔ xs.size ≤ k := by
  rw [← size_eq_zero_iff, size_forePart]
  omega

theorem mem_iff_parts (k : Nat) : a ∈ xs ↔ a ∈ xs.forePart k ∨ a ∈ xs.rearPart k := by
  rw [← mem_append, forePart_append_rearPart]

theorem countP_parts (p : α → Bool) :
    (xs.forePart k).countP p + (xs.rearPart k).countP p = xs.countP p := by
  rw [← countP_append, forePart_append_rearPart]

theorem rearPart_eq_iff : xs.rearPart ys.size = ys ↔ ∃ zs, zs ++ ys = xs := by
  constructor
  · intro h
    have e := forePart_append_rearPart (xs := xs) (k := ys.size)
    rw [h] at e
    exact ⟨_, e⟩
  · rintro ⟨zs, rfl⟩
    simp

@[simp] theorem size_withRear : (xs.withRear ys).size = max xs.size ys.size := by
  simp [withRear]
  omega

theorem rearPart_withRear : (xs.withRear ys).rearPart ys.size = ys := by
  simp [withRear]

theorem withRear_rearPart (h : k ≤ xs.size) : xs.withRear (xs.rearPart k) = xs := by
  unfold withRear
  rw [size_rearPart, Nat.min_eq_left h]
  simp

theorem withRear_withRear (h : ys.size = zs.size) :
    (xs.withRear ys).withRear zs = xs.withRear zs := by
  simp only [withRear]
  rw [← h, forePart_append_size]

theorem withRear_push : (xs.push a).withRear (ys.push a) = (xs.withRear ys).push a := by
  simp [withRear, forePart_push]

theorem map_withRear (f : α → β) : (xs.withRear ys).map f = (xs.map f).withRear (ys.map f) := by
  simp [withRear, forePart_map]

end Array

namespace Vector

def forePart (v : Vector α (n + m)) : Vector α n := ofFn fun i => v[i.1]

def rearPart (v : Vector α (n + m)) : Vector α m := ofFn fun i => v[n + i.1]

variable {v t : Vector α (n + m)} {u : Vector α n} {w : Vector α m}

@[simp, grind =] theorem getElem_forePart (h : i < n) : v.forePart[i] = v[i] := by
  simp [forePart]

@[simp, grind =] theorem getElem_rearPart (h : i < m) : v.rearPart[i] = v[n + i] := by
  simp [rearPart]

theorem toArray_forePart : v.forePart.toArray = v.toArray.forePart m := by
  ext <;> simp

theorem toArray_rearPart : v.rearPart.toArray = v.toArray.rearPart m := by
  ext <;> simp

@[simp] theorem forePart_append : (u ++ w).forePart = u := by
  ext i hi
  simp [hi]

@[simp] theorem rearPart_append : (u ++ w).rearPart = w := by
  ext i hi
  grind

theorem forePart_append_rearPart : v.forePart ++ v.rearPart = v := by
  rw [← toArray_inj]
  simp [toArray_forePart, toArray_rearPart]

theorem ext_parts (h₁ : v.forePart = t.forePart) (h₂ : v.rearPart = t.rearPart) : v = t := by
  rw [← forePart_append_rearPart (v := v), h₁, h₂, forePart_append_rearPart]

theorem eq_append_iff_parts : v = u ++ w ↔ v.forePart = u ∧ v.rearPart = w := by
  constructor
  · rintro rfl
    simp
  · rintro ⟨rfl, rfl⟩
    exact forePart_append_rearPart.symm

theorem rearPart_set_of_lt (h : i < n) : (v.set i a).rearPart = v.rearPart := by
  ext j hj
  grind

theorem forePart_set_of_lt (h : i < n) : (v.set i a).forePart = v.forePart.set i a := by
  ext j hj
  grind

theorem mem_of_mem_rearPart (h : a ∈ v.rearPart) : a ∈ v := by
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem h
  simp

theorem toList_rearPart : v.rearPart.toList = v.toList.rearPart m := by
  rw [← toList_toArray, toArray_rearPart, Array.toList_rearPart]
  rfl

end Vector
