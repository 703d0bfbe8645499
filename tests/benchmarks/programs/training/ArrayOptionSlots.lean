/-! Sequences of optional entries: occupancy, defaults, vacating a slot and layering. -/

variable {α β : Type} {a d : α} {o : Option α} {n m i j : Nat}

namespace List

def occupants : List (Option α) → List α
  | [] => []
  | none :: l => occupants l
  | some x :: l => x :: occupants l

def vacancies : List (Option α) → Nat
  | [] => 0
  | none :: l => vacancies l + 1
  | some _ :: l => vacancies l

variable {l r : List (Option α)}

theorem occupants_eq_filterMap : l.occupants = l.filterMap id := by
  fun_induction occupants l <;> simp_all

theorem vacancies_eq_countP : l.vacancies = l.countP Option.isNone := by
  fun_induction vacancies l <;> simp_all

theorem length_occupants_add : l.occupants.length + l.vacancies = l.length := by
  fun_induction occupants l <;> grind [vacancies]

theorem map_some_occupants (h : l.vacancies = 0) : l.occupants.map some = l := by
  fun_induction occupants l <;> simp_all [vacancies]

theorem occupants_set_none : (l.set i none).occupants.Sublist l.occupants := by
  fun_induction occupants l generalizing i <;> cases i <;> simp_all [occupants]

theorem vacancies_set_none (h : l[i]? = some (some a)) :
    (l.set i none).vacancies = l.vacancies + 1 := by
  fun_induction vacancies l generalizing i <;> cases i <;> simp_all [vacancies]

theorem map_getD_of_full (h : l.vacancies = 0) : l.map (·.getD d) = l.occupants := by
  fun_induction occupants l <;> simp_all [vacancies]

end List

namespace Array

def occupants (xs : Array (Option α)) : Array α := xs.filterMap id

def vacancies (xs : Array (Option α)) : Nat := xs.countP Option.isNone

def vacate (xs : Array (Option α)) (i : Nat) : Array (Option α) := xs.setIfInBounds i none

def orDefault (xs : Array (Option α)) (d : α) : Array α := xs.map (·.getD d)

variable {xs ys : Array (Option α)}

@[simp] theorem toList_occupants : xs.occupants.toList = xs.toList.occupants := by
  rw [List.occupants_eq_filterMap]
  simp [occupants]

@[simp] theorem vacancies_toList : xs.toList.vacancies = xs.vacancies := by
  simp [vacancies, List.vacancies_eq_countP]

@[simp] theorem mem_occupants : a ∈ xs.occupants ↔ some a ∈ xs := by
  simp [occupants]

theorem size_occupants_add : xs.occupants.size + xs.vacancies = xs.size := by
  rw [← length_toList, toList_occupants, ← vacancies_toList]
  exact List.length_occupants_add

theorem size_occupants_le : xs.occupants.size ≤ xs.size := by
  have := size_occupants_add (xs := xs)
  omega

theorem occupants_append : (xs ++ ys).occupants = xs.occupants ++ ys.occupants := by
  apply ext'
  simp [List.occupants_eq_filterMap]

theorem occupants_push_some : (xs.push (some a)).occupants = xs.occupants.push a := by
  rw [← toList_inj]
  simp [List.occupants_eq_filterMap]

theorem occupants_reverse : xs.reverse.occupants = xs.occupants.reverse := by
  apply ext'
  simp [List.occupants_eq_filterMap]

theorem occupants_map_some (zs : Array α) : (zs.map some).occupants = zs := by
  rcases zs with ⟨l⟩
  apply ext'
  simp
  induction l <;> simp_all [List.occupants]

theorem vacancies_eq_zero : xs.vacancies = 0 ↔ none ∉ xs := by
  rw [vacancies, countP_eq_zero]
  constructor
  · intro h hn
    simpa using h none hn
  · intro h o ho
    cases o <;> simp_all

theorem vacancies_push : (xs.push o).vacancies = xs.vacancies + if o.isSome then 0 else 1 := by
  cases o <;> simp [vacancies]

theorem map_some_occupants (h : none ∉ xs) : xs.occupants.map some = xs := by
  apply ext'
  rw [toList_map, toList_occupants]
  apply List.map_some_occupants
  simpa [vacancies_eq_zero]

theorem full_iff_exists : none ∉ xs ↔ ∃ zs : Array α, zs.map some = xs := by
  constructor
  · intro h
    exact ⟨_, map_some_occupants h⟩
  · rintro ⟨zs, rfl⟩
    simp

@[simp, grind =] theorem size_vacate : (xs.vacate i).size = xs.size := by
  simp [vacate]

@[grind =] theorem getElem_vacate (h : j < (xs.vacate i).size) :
    (xs.vacate i)[j] = if i = j then none else xs[j]'(by simpa using h) := by
  have : j < xs.size := by simpa using h
  grind [vacate]

theorem vacate_comm : (xs.vacate i).vacate j = (xs.vacate j).vacate i := by
  ext1 <;> grind

theorem vacancies_vacate (h : xs[i]? = some (some a)) :
    (xs.vacate i).vacancies = xs.vacancies + 1 := by
  rw [← vacancies_toList, vacate, toList_setIfInBounds, List.vacancies_set_none (a := a)]
  · simp
  · simpa using h

theorem size_occupants_vacate (h : xs[i]? = some (some a)) :
    (xs.vacate i).occupants.size + 1 = xs.occupants.size := by
  have := size_occupants_add (xs := xs)
  have := size_occupants_add (xs := xs.vacate i)
  have := vacancies_vacate h
  grind

theorem mem_of_mem_vacate (h : some a ∈ xs.vacate i) : some a ∈ xs := by
  obtain ⟨j, hj, e⟩ := getElem_of_mem h
  grind

theorem orDefault_vacate : (xs.vacate i).orDefault d = (xs.orDefault d).setIfInBounds i d := by
  simp [orDefault, vacate]

theorem orDefault_of_full (h : xs.vacancies = 0) : xs.orDefault d = xs.occupants := by
  apply ext'
  simp only [orDefault, toList_map, toList_occupants]
  exact List.map_getD_of_full (by simpa)

theorem mem_orDefault (h : a ∈ xs.occupants) : a ∈ xs.orDefault d := by
  rw [orDefault, mem_map]
  exact ⟨some a, by simpa using h, rfl⟩

end Array

namespace Vector

def backedBy (u v : Vector (Option α) n) : Vector (Option α) n := zipWith Option.or u v

def Extends (u v : Vector (Option α) n) : Prop :=
  ∀ i (h : i < n) x, v[i] = some x → u[i] = some x

variable {u v w : Vector (Option α) n}

@[simp, grind =] theorem getElem_backedBy (h : i < n) : (u.backedBy v)[i] = u[i].or v[i] := by
  simp [backedBy]

theorem backedBy_assoc : (u.backedBy v).backedBy w = u.backedBy (v.backedBy w) := by
  ext1 i hi
  simp [Option.or_assoc]

@[simp] theorem backedBy_self : u.backedBy u = u := by
  ext1
  simp

theorem backedBy_replicate_none : u.backedBy (replicate n none) = u := by
  ext1
  simp

theorem backedBy_absorb : (u.backedBy v).backedBy u = u.backedBy v := by
  ext1 i hi
  simp only [getElem_backedBy]
  cases u[i] <;> simp

theorem reverse_backedBy : (u.backedBy v).reverse = u.reverse.backedBy v.reverse := by
  ext1 i hi
  simp

theorem backedBy_set_some (h : i < n) :
    (u.set i (some a)).backedBy v = (u.backedBy v).set i (some a) := by
  ext1 j hj
  grind

theorem extends_backedBy : (u.backedBy v).Extends u := by
  intro i h x hx
  simp [hx]

theorem Extends.trans (h₁ : u.Extends v) (h₂ : v.Extends w) : u.Extends w := by
  intro i h x hx
  exact h₁ i h x (h₂ i h x hx)

theorem extends_antisymm (h₁ : u.Extends v) (h₂ : v.Extends u) : u = v := by
  ext i hi x
  exact ⟨h₂ i hi x, h₁ i hi x⟩

theorem extends_iff : u.Extends v ↔ v.backedBy u = u := by
  constructor
  · intro h
    ext1 i hi
    specialize h i hi
    cases e : v[i] <;> grind
  · intro h
    rw [← h]
    exact extends_backedBy

theorem extends_set (h : i < n) (hv : v[i] = none) : (v.set i o).Extends v := by
  intro j hj x hx
  grind

theorem mem_of_extends (h : u.Extends v) (ha : some a ∈ v) : some a ∈ u := by
  obtain ⟨i, hi, e⟩ := getElem_of_mem ha
  exact mem_of_getElem (h i hi a e)

theorem mem_backedBy (h : some a ∈ u.backedBy v) : some a ∈ u ∨ some a ∈ v := by
  obtain ⟨i, hi, e⟩ := getElem_of_mem h
  rw [getElem_backedBy, Option.or_eq_some_iff] at e
  rcases e with e | ⟨-, e⟩
  · exact .inl (mem_of_getElem e)
  · exact .inr (mem_of_getElem e)

theorem backedBy_of_full (h : none ∉ u) : u.backedBy v = u := by
  ext1 i hi
  have := getElem_mem (xs := u) hi
  cases e : u[i] <;> simp_all

theorem toArray_backedBy :
    (u.backedBy v).toArray = Array.zipWith Option.or u.toArray v.toArray := by
  simp [backedBy]

end Vector
