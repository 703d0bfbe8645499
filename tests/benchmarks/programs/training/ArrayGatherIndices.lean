/-! Reading a sequence through a table of indices, and writing one value at listed indices. -/

variable {α β : Type} {d a : α} {n m k i j : Nat}

namespace List

def readAll (l : List α) (d : α) : List Nat → List α
  | [] => []
  | i :: is => l[i]?.getD d :: readAll l d is

def stampAll (l : List α) (a : α) : List Nat → List α
  | [] => l
  | i :: is => stampAll (l.set i a) a is

variable {l : List α} {is js : List Nat}

@[simp] theorem length_readAll : (l.readAll d is).length = is.length := by
  induction is <;> simp_all [readAll]

theorem readAll_eq_map : l.readAll d is = is.map (l[·]?.getD d) := by
  induction is <;> simp_all [readAll]

theorem readAll_set_of_not_mem (h : i ∉ is) : (l.set i a).readAll d is = l.readAll d is := by
  induction is <;> grind [readAll]

@[simp, grind =] theorem length_stampAll : (l.stampAll a is).length = l.length := by
  induction is generalizing l <;> simp_all [stampAll]

theorem getElem?_stampAll :
    (l.stampAll a is)[i]? = if i ∈ is ∧ i < l.length then some a else l[i]? := by
  induction is generalizing l <;> grind [stampAll]

theorem stampAll_append : l.stampAll a (is ++ js) = (l.stampAll a is).stampAll a js := by
  induction is generalizing l <;> simp_all [stampAll]

theorem stampAll_perm (h : is.Perm js) : l.stampAll a is = l.stampAll a js := by
  apply ext_getElem?
  intro i
  simp [getElem?_stampAll, h.mem_iff]

theorem stampAll_eq_foldl : l.stampAll a is = is.foldl (fun r i => r.set i a) l := by
  fun_induction stampAll l a is <;> simp_all

end List

namespace Array

def readAll (xs : Array α) (d : α) (is : Array Nat) : Array α := is.map (xs[·]?.getD d)

def stampAll (xs : Array α) (a : α) (is : Array Nat) : Array α :=
  is.foldl (fun r i => r.setIfInBounds i a) xs

variable {xs ys : Array α} {is js : Array Nat}

@[simp, grind =] theorem size_readAll : (xs.readAll d is).size = is.size := by
  simp [readAll]

@[simp, grind =] theorem getElem_readAll (h : i < (xs.readAll d is).size) :
    (xs.readAll d is)[i] = xs[is[i]'(by simpa using h)]?.getD d := by
  simp [readAll]

theorem toList_readAll : (xs.readAll d is).toList = xs.toList.readAll d is.toList := by
  rw [List.readAll_eq_map]
  simp [readAll]

theorem readAll_append : xs.readAll d (is ++ js) = xs.readAll d is ++ xs.readAll d js := by
  simp [readAll]

theorem readAll_range : xs.readAll d (range xs.size) = xs := by
  ext i h₁ h₂
  · simp
  · simp [h₂]

theorem readAll_map (f : α → β) : (xs.map f).readAll (f d) is = (xs.readAll d is).map f := by
  ext <;> simp

theorem readAll_push_of_lt (h : ∀ i ∈ is, i < xs.size) :
    (xs.push a).readAll d is = xs.readAll d is := by
  unfold readAll
  apply map_congr_left
  grind

theorem readAll_append_right :
    (xs ++ ys).readAll d (is.map (xs.size + ·)) = ys.readAll d is := by
  ext i h₁ h₂ <;> grind

theorem mem_of_mem_readAll (h : a ∈ xs.readAll d is) : a ∈ xs ∨ a = d := by
  simp only [readAll, mem_map] at h
  obtain ⟨i, -, rfl⟩ := h
  by_cases hi : i < xs.size <;> simp [hi]

@[simp] theorem stampAll_empty : xs.stampAll a #[] = xs := by
  rfl

theorem stampAll_push : xs.stampAll a (is.push i) = (xs.stampAll a is).setIfInBounds i a := by
  simp [stampAll]

@[simp] theorem toList_stampAll : (xs.stampAll a is).toList = xs.toList.stampAll a is.toList := by
  rw [stampAll, ← foldl_toList]
  generalize is.toList = l
  induction l generalizing xs <;> simp_all [List.stampAll]

@[simp, grind =] theorem size_stampAll : (xs.stampAll a is).size = xs.size := by
  rw [← length_toList, toList_stampAll]
  simp

@[grind =] theorem getElem?_stampAll :
    (xs.stampAll a is)[i]? = if i ∈ is ∧ i < xs.size then some a else xs[i]? := by
  rw [← getElem?_toList, toList_stampAll, List.getElem?_stampAll]
  simp

@[grind =] theorem getElem_stampAll (h : i < (xs.stampAll a is).size) :
    (xs.stampAll a is)[i] = if i ∈ is then a else xs[i]'(by simpa using h) := by
  have := getElem?_stampAll (xs := xs) (a := a) (is := is) (i := i)
  grind

theorem stampAll_append : xs.stampAll a (is ++ js) = (xs.stampAll a is).stampAll a js := by
  apply ext'
  simp [List.stampAll_append]

theorem stampAll_congr (h : ∀ i, i ∈ is ↔ i ∈ js) : xs.stampAll a is = xs.stampAll a js := by
  ext i h₁ h₂ <;> grind

theorem stampAll_reverse : xs.stampAll a is.reverse = xs.stampAll a is := by
  apply stampAll_congr
  simp

theorem stampAll_stampAll : (xs.stampAll d is).stampAll a is = xs.stampAll a is := by
  ext i h₁ h₂ <;> grind

theorem stampAll_comm (h : ∀ i ∈ is, i ∉ js) :
    (xs.stampAll d is).stampAll a js = (xs.stampAll a js).stampAll d is := by
  ext i h₁ h₂ <;> grind

theorem map_stampAll (f : α → β) : (xs.stampAll a is).map f = (xs.map f).stampAll (f a) is := by
  ext i h₁ h₂ <;> grind

theorem stampAll_range : xs.stampAll a (range xs.size) = replicate xs.size a := by
  ext i h₁ h₂
  · simp
  · simp at h₁
    simp [getElem_stampAll, h₁]

theorem readAll_stampAll (h : ∀ i ∈ is, i < xs.size) :
    (xs.stampAll a is).readAll d is = replicate is.size a := by
  ext i h₁ h₂
  · simp
  · simp [h, getElem_stampAll]

theorem readAll_stampAll_of_disjoint (h : ∀ i ∈ js, i ∉ is) :
    (xs.stampAll a is).readAll d js = xs.readAll d js := by
  unfold readAll
  apply map_congr_left
  grind

end Array

namespace Vector

def through (v : Vector α n) (t : Vector (Fin n) m) : Vector α m := t.map (v[·.1])

def stampAll (v : Vector α n) (a : α) (is : Array Nat) : Vector α n :=
  ⟨v.toArray.stampAll a is, by simp⟩

variable {v w : Vector α n} {t : Vector (Fin n) m} {is : Array Nat}

@[simp, grind =] theorem getElem_through (h : i < m) : (v.through t)[i] = v[t[i].1] := by
  simp [through]

theorem through_assoc (s : Vector (Fin m) k) :
    (v.through t).through s = v.through (t.through s) := by
  ext
  simp

@[simp] theorem through_id : v.through (ofFn id) = v := by
  ext
  simp

theorem toArray_through : (v.through t).toArray = v.toArray.readAll d (t.toArray.map (·.1)) := by
  ext <;> simp

theorem through_reverse : v.through t.reverse = (v.through t).reverse := by
  ext i hi
  simp

theorem through_map (f : α → β) : (v.map f).through t = (v.through t).map f := by
  ext
  simp

theorem through_inverse (s : Vector (Fin m) n) (h : t.through s = ofFn id) :
    (v.through t).through s = v := by
  rw [through_assoc, h, through_id]

theorem mem_of_mem_through (h : a ∈ v.through t) : a ∈ v := by
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem h
  simp

theorem through_cancel (ht : ∀ i, i ∈ t) (h : v.through t = w.through t) : v = w := by
  ext i hi
  obtain ⟨j, hj, e⟩ := getElem_of_mem (ht ⟨i, hi⟩)
  have := Vector.ext_iff.mp h j hj
  simpa [e] using this

@[grind =] theorem getElem_stampAll (h : i < n) :
    (v.stampAll a is)[i] = if i ∈ is then a else v[i] := by
  rcases v with ⟨xs, rfl⟩
  exact Array.getElem_stampAll _

theorem stampAll_set (h : i < n) (hi : i ∈ is) : (v.set i d).stampAll a is = v.stampAll a is := by
  ext j hj
  grind

theorem stampAll_eq_self_iff : v.stampAll a is = v ↔ ∀ i (h : i < n), i ∈ is → v[i] = a := by
  rw [Vector.ext_iff]
  grind

end Vector
