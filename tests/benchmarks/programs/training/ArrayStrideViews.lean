/-! The entries at even and at odd positions, and the sequence that alternates between two. -/

variable {α β : Type} {a b : α} {n i : Nat}

namespace List

def evenSlots : List α → List α
  | [] => []
  | [x] => [x]
  | x :: _ :: l => x :: evenSlots l

def oddSlots (l : List α) : List α := l.tail.evenSlots

variable {l r : List α}

@[simp, grind =] theorem length_evenSlots : l.evenSlots.length = (l.length + 1) / 2 := by
  fun_induction evenSlots l <;> grind

@[simp] theorem length_oddSlots : l.oddSlots.length = l.length / 2 := by
  cases l <;> simp [oddSlots]

theorem getElem?_evenSlots : l.evenSlots[i]? = l[2 * i]? := by
  fun_induction evenSlots l generalizing i <;> cases i <;> simp_all [Nat.mul_add]

theorem getElem?_oddSlots : l.oddSlots[i]? = l[2 * i + 1]? := by
  simp [oddSlots, getElem?_evenSlots]

theorem evenSlots_cons : (a :: l).evenSlots = a :: l.oddSlots := by
  cases l <;> rfl

theorem evenSlots_sublist : l.evenSlots.Sublist l := by
  fun_induction evenSlots l <;> grind

theorem evenSlots_append (h : l.length % 2 = 0) :
    (l ++ r).evenSlots = l.evenSlots ++ r.evenSlots := by
  fun_induction evenSlots l <;> grind [evenSlots]

theorem slots_perm : (l.evenSlots ++ l.oddSlots).Perm l := by
  induction l with
  | nil => exact .nil
  | cons x l ih =>
    rw [evenSlots_cons]
    exact (perm_append_comm.trans ih).cons x

end List

namespace Array

def evenSlots (xs : Array α) : Array α :=
  ofFn (n := (xs.size + 1) / 2) fun i => xs[2 * i.1]'(by omega)

def oddSlots (xs : Array α) : Array α :=
  ofFn (n := xs.size / 2) fun i => xs[2 * i.1 + 1]'(by omega)

variable {xs ys : Array α}

@[simp, grind =] theorem size_evenSlots : xs.evenSlots.size = (xs.size + 1) / 2 := by
  simp [evenSlots]

@[simp, grind =] theorem size_oddSlots : xs.oddSlots.size = xs.size / 2 := by
  simp [oddSlots]

@[simp, grind =] theorem getElem_evenSlots (h : i < xs.evenSlots.size) :
    xs.evenSlots[i] = xs[2 * i]'(by grind) := by
  simp [evenSlots]

@[simp, grind =] theorem getElem_oddSlots (h : i < xs.oddSlots.size) :
    xs.oddSlots[i] = xs[2 * i + 1]'(by grind) := by
  simp [oddSlots]

theorem getElem?_evenSlots : xs.evenSlots[i]? = xs[2 * i]? := by
  by_cases h : 2 * i < xs.size <;> grind

theorem getElem?_oddSlots : xs.oddSlots[i]? = xs[2 * i + 1]? := by
  by_cases h : 2 * i + 1 < xs.size <;> grind

@[simp] theorem toList_evenSlots : xs.evenSlots.toList = xs.toList.evenSlots := by
  apply List.ext_getElem?
  simp [getElem?_evenSlots, List.getElem?_evenSlots]

@[simp] theorem toList_oddSlots : xs.oddSlots.toList = xs.toList.oddSlots := by
  apply List.ext_getElem?
  intro i
  rw [getElem?_toList, getElem?_oddSlots, List.getElem?_oddSlots, getElem?_toList]

theorem size_slots : xs.evenSlots.size + xs.oddSlots.size = xs.size := by
  simp
  omega

theorem evenSlots_map (f : α → β) : (xs.map f).evenSlots = xs.evenSlots.map f := by
  ext <;> simp

theorem evenSlots_append (h : xs.size % 2 = 0) :
    (xs ++ ys).evenSlots = xs.evenSlots ++ ys.evenSlots := by
  apply ext'
  simp [List.evenSlots_append (l := xs.toList) h]

theorem evenSlots_push_of_odd (h : xs.size % 2 = 1) : (xs.push a).evenSlots = xs.evenSlots := by
  ext i h₁ h₂ <;> grind

theorem oddSlots_push_of_odd (h : xs.size % 2 = 1) :
    (xs.push a).oddSlots = xs.oddSlots.push a := by
  ext i h₁ h₂ <;> grind

theorem evenSlots_reverse (h : xs.size % 2 = 0) : xs.reverse.evenSlots = xs.oddSlots.reverse := by
  ext i h₁ h₂
  · grind
  · simp only [getElem_evenSlots, getElem_reverse, getElem_oddSlots]
    congr 1
    grind

theorem slots_perm : (xs.evenSlots ++ xs.oddSlots).Perm xs := by
  rw [perm_iff_toList_perm]
  simpa using List.slots_perm

theorem mem_iff_slots : a ∈ xs ↔ a ∈ xs.evenSlots ∨ a ∈ xs.oddSlots := by
  rw [← mem_append]
  exact slots_perm.mem_iff.symm

theorem countP_slots (p : α → Bool) :
    xs.evenSlots.countP p + xs.oddSlots.countP p = xs.countP p := by
  have := (List.slots_perm (l := xs.toList)).countP_eq p
  rw [← toList_evenSlots, ← toList_oddSlots, List.countP_append] at this
  simpa only [countP_toList] using this

theorem ext_slots (he : xs.evenSlots = ys.evenSlots) (ho : xs.oddSlots = ys.oddSlots) :
    xs = ys := by
  apply ext_getElem?
  intro i
  obtain ⟨k, rfl | rfl⟩ : ∃ k, i = 2 * k ∨ i = 2 * k + 1 := ⟨i / 2, by omega⟩
  · rw [← getElem?_evenSlots, he, getElem?_evenSlots]
  · rw [← getElem?_oddSlots, ho, getElem?_oddSlots]

theorem evenSlots_eq_empty_iff : xs.evenSlots = #[] ↔ xs = #[] := by
  simp only [← size_eq_zero_iff, size_evenSlots]
  omega

theorem oddSlots_set_even (h : 2 * i < xs.size) : (xs.set (2 * i) a).oddSlots = xs.oddSlots := by
  ext j h₁ h₂ <;> grind

end Array

namespace Vector

def evenSlots (v : Vector α (2 * n)) : Vector α n := ofFn fun i => v[2 * i.1]

def oddSlots (v : Vector α (2 * n)) : Vector α n := ofFn fun i => v[2 * i.1 + 1]

def braid (u w : Vector α n) : Vector α (2 * n) :=
  ofFn fun i => if i.1 % 2 = 0 then u[i.1 / 2] else w[i.1 / 2]

variable {v : Vector α (2 * n)} {u w s t : Vector α n}

@[simp, grind =] theorem getElem_evenSlots (h : i < n) : v.evenSlots[i] = v[2 * i] := by
  simp [evenSlots]

@[simp, grind =] theorem getElem_oddSlots (h : i < n) : v.oddSlots[i] = v[2 * i + 1] := by
  simp [oddSlots]

@[grind =] theorem getElem_braid (h : i < 2 * n) :
    (braid u w)[i] = if i % 2 = 0 then u[i / 2] else w[i / 2] := by
  simp [braid]

theorem toArray_evenSlots : v.evenSlots.toArray = v.toArray.evenSlots := by
  ext i h₁ h₂
  · simp
    omega
  · simp

theorem toArray_oddSlots : v.oddSlots.toArray = v.toArray.oddSlots := by
  ext <;> simp

@[simp] theorem evenSlots_braid : (braid u w).evenSlots = u := by
  ext i hi
  simp [getElem_braid]

@[simp] theorem oddSlots_braid : (braid u w).oddSlots = w := by
  ext i hi
  have : (2 * i + 1) / 2 = i := by omega
  simp [getElem_braid, this]

theorem braid_slots : braid v.evenSlots v.oddSlots = v := by
  ext i hi
  rw [getElem_braid]
  split <;> simp <;> congr 1 <;> omega

theorem braid_inj : braid u w = braid s t ↔ u = s ∧ w = t := by
  constructor
  · intro h
    have h₁ := congrArg evenSlots h
    have h₂ := congrArg oddSlots h
    simp at h₁ h₂
    exact ⟨h₁, h₂⟩
  · simp +contextual

theorem exists_braid (v : Vector α (2 * n)) : ∃ u w, braid u w = v := by
  exact ⟨_, _, braid_slots⟩

theorem map_braid (f : α → β) : (braid u w).map f = braid (u.map f) (w.map f) := by
  ext i hi
  grind

theorem mem_braid : a ∈ braid u w ↔ a ∈ u ∨ a ∈ w := by
  rw [← mem_toArray_iff, Array.mem_iff_slots, ← toArray_evenSlots, ← toArray_oddSlots]
  simp

theorem braid_replicate : braid (replicate n a) (replicate n a) = replicate (2 * n) a := by
  ext
  simp [getElem_braid]

theorem braid_set_left (h : i < n) : braid (u.set i a) w = (braid u w).set (2 * i) a := by
  ext j hj
  grind

theorem countP_braid (p : α → Bool) : (braid u w).countP p = u.countP p + w.countP p := by
  have := Array.countP_slots (xs := (braid u w).toArray) p
  rw [← toArray_evenSlots, ← toArray_oddSlots] at this
  simpa using this.symm

theorem toList_evenSlots : v.evenSlots.toList = v.toList.evenSlots := by
  rw [← toList_toArray, toArray_evenSlots, Array.toList_evenSlots]
  rfl

theorem evenSlots_map (f : α → β) : (v.map f).evenSlots = v.evenSlots.map f := by
  ext
  simp

end Vector
