/-! Tables of rows: columns, the main diagonal and tables of all pairs. -/

variable {α β γ δ : Type} {a : α} {n m k i j : Nat}

namespace List

def columnAt (j : Nat) : List (List α) → List α
  | [] => []
  | r :: t => r[j]?.toList ++ columnAt j t

def pairTable (f : α → β → γ) (l : List α) (r : List β) : List (List γ) :=
  l.map fun x => r.map (f x)

variable {t s : List (List α)}

theorem columnAt_eq_filterMap : t.columnAt j = t.filterMap (·[j]?) := by
  induction t with
  | nil => rfl
  | cons r t ih => cases h : r[j]? <;> simp [columnAt, h, ih]

theorem columnAt_append : (t ++ s).columnAt j = t.columnAt j ++ s.columnAt j := by
  induction t <;> simp_all [columnAt]

theorem length_columnAt (h : ∀ r ∈ t, j < r.length) : (t.columnAt j).length = t.length := by
  induction t <;> simp_all [columnAt]

theorem columnAt_eq_nil : t.columnAt j = [] ↔ ∀ r ∈ t, r.length ≤ j := by
  simp [columnAt_eq_filterMap]

theorem columnAt_map_tail : (t.map tail).columnAt j = t.columnAt (j + 1) := by
  induction t <;> simp_all [columnAt]

theorem columnAt_pairTable (f : α → β → γ) (l : List α) (r : List β) (h : j < r.length) :
    (pairTable f l r).columnAt j = l.map (f · r[j]) := by
  unfold pairTable
  induction l <;> simp_all [columnAt]

theorem length_flatten_pairTable (f : α → β → γ) (l : List α) (r : List β) :
    (pairTable f l r).flatten.length = l.length * r.length := by
  unfold pairTable
  induction l <;> grind

end List

namespace Array

def columnAt (t : Array (Array α)) (j : Nat) : Array α := t.filterMap (·[j]?)

def pairTable (f : α → β → γ) (xs : Array α) (ys : Array β) : Array (Array γ) :=
  xs.map fun x => ys.map (f x)

variable {t s : Array (Array α)} {f : α → β → γ} {xs : Array α} {ys : Array β}

theorem toList_columnAt : (t.columnAt j).toList = (t.toList.map toList).columnAt j := by
  rw [List.columnAt_eq_filterMap, List.filterMap_map]
  simp [columnAt, Function.comp_def]

theorem mem_columnAt : a ∈ t.columnAt j ↔ ∃ r ∈ t, r[j]? = some a := by
  simp [columnAt]

theorem columnAt_append : (t ++ s).columnAt j = t.columnAt j ++ s.columnAt j := by
  apply ext'
  simp [toList_columnAt, List.columnAt_append]

theorem columnAt_push (h : j < xs.size) : (t.push xs).columnAt j = (t.columnAt j).push xs[j] := by
  rw [← toList_inj]
  simp [toList_columnAt, List.columnAt_append, List.columnAt, h]

theorem size_columnAt (h : ∀ r ∈ t, j < r.size) : (t.columnAt j).size = t.size := by
  rw [← length_toList, toList_columnAt, List.length_columnAt]
  · simp
  · simpa using h

theorem mem_flatten_iff_column : a ∈ t.flatten ↔ ∃ j, a ∈ t.columnAt j := by
  simp only [mem_flatten, mem_columnAt]
  constructor
  · rintro ⟨r, hr, ha⟩
    obtain ⟨j, hj⟩ := mem_iff_getElem?.mp ha
    exact ⟨j, r, hr, hj⟩
  · rintro ⟨j, r, hr, hj⟩
    exact ⟨r, hr, mem_of_getElem? hj⟩

@[simp, grind =] theorem size_pairTable : (pairTable f xs ys).size = xs.size := by
  simp [pairTable]

theorem toList_pairTable :
    (pairTable f xs ys).toList.map toList = List.pairTable f xs.toList ys.toList := by
  simp [pairTable, List.pairTable]

theorem size_of_mem_pairTable {r : Array γ} (h : r ∈ pairTable f xs ys) : r.size = ys.size := by
  obtain ⟨x, -, rfl⟩ := mem_map.mp h
  simp

theorem columnAt_pairTable (h : j < ys.size) :
    (pairTable f xs ys).columnAt j = xs.map (f · ys[j]) := by
  apply ext'
  rw [toList_columnAt, toList_pairTable, List.columnAt_pairTable _ _ _ h]
  simp

theorem size_flatten_pairTable : (pairTable f xs ys).flatten.size = xs.size * ys.size := by
  rw [← length_toList, toList_flatten, toList_pairTable]
  apply List.length_flatten_pairTable

theorem pairTable_push : pairTable f (xs.push a) ys = (pairTable f xs ys).push (ys.map (f a)) := by
  simp [pairTable]

end Array

namespace Vector

def columnAt (t : Vector (Vector α m) n) (j : Fin m) : Vector α n := t.map (·[j.1])

def columns (t : Vector (Vector α m) n) : Vector (Vector α n) m := ofFn t.columnAt

def mainDiag (t : Vector (Vector α n) n) : Vector α n := ofFn fun i => t[i.1][i.1]

def pairTable (f : α → β → γ) (u : Vector α n) (v : Vector β m) : Vector (Vector γ m) n :=
  u.map fun x => v.map (f x)

variable {t s : Vector (Vector α m) n} {q : Vector (Vector α n) n} {c : Fin m}
variable {f : α → β → γ} {u : Vector α n} {v : Vector β m}

@[simp, grind =] theorem getElem_columnAt (h : i < n) : (t.columnAt c)[i] = t[i][c.1] := by
  simp [columnAt]

@[simp, grind =] theorem getElem_columns (h : j < m) : t.columns[j] = t.columnAt ⟨j, h⟩ := by
  simp [columns]

@[simp, grind =] theorem getElem_mainDiag (h : i < n) : q.mainDiag[i] = q[i][i] := by
  simp [mainDiag]

@[simp, grind =] theorem getElem_pairTable (h : i < n) : (pairTable f u v)[i] = v.map (f u[i]) := by
  simp [pairTable]

@[simp] theorem columns_columns : t.columns.columns = t := by
  ext i hi j hj
  simp

theorem columns_inj : t.columns = s.columns ↔ t = s := by
  refine ⟨fun h => ?_, congrArg _⟩
  simpa using congrArg columns h

theorem ext_columnAt (h : ∀ c, t.columnAt c = s.columnAt c) : t = s := by
  rw [← columns_inj]
  ext1 j hj
  simp [h]

theorem columnAt_push (r : Vector α m) : (t.push r).columnAt c = (t.columnAt c).push r[c.1] := by
  simp [columnAt]

theorem columnAt_reverse : t.reverse.columnAt c = (t.columnAt c).reverse := by
  ext i hi
  simp

theorem columns_reverse : t.reverse.columns = t.columns.map reverse := by
  ext1 j hj
  simp [columnAt_reverse]

theorem columns_append (r : Vector (Vector α m) k) :
    (t ++ r).columns = zipWith (· ++ ·) t.columns r.columns := by
  ext1 j hj
  simp [columnAt]

theorem columns_map (g : α → β) : (t.map (map g)).columns = t.columns.map (map g) := by
  ext
  simp

theorem columnAt_set (h : i < n) (r : Vector α m) :
    (t.set i r).columnAt c = (t.columnAt c).set i r[c.1] := by
  ext j hj
  by_cases e : i = j <;> simp [e]

theorem mainDiag_columns : q.columns.mainDiag = q.mainDiag := by
  ext
  simp

theorem mainDiag_replicate : (replicate n u).mainDiag = u := by
  ext
  simp

theorem columns_pairTable : (pairTable f u v).columns = pairTable (fun y x => f x y) v u := by
  ext i hi j hj
  simp

theorem mainDiag_pairTable (w : Vector β n) : (pairTable f u w).mainDiag = zipWith f u w := by
  ext
  simp

theorem pairTable_symmetric {g : α → α → β} (h : ∀ x y, g x y = g y x) :
    (pairTable g u u).columns = pairTable g u u := by
  rw [columns_pairTable]
  congr 1
  funext x y
  apply h

theorem columns_eq_self_iff :
    q.columns = q ↔ ∀ i (hi : i < n) j (hj : j < n), q[j][i] = q[i][j] := by
  simp [Vector.ext_iff]

theorem exists_row_of_mem_mainDiag (h : a ∈ q.mainDiag) : ∃ r ∈ q, a ∈ r := by
  obtain ⟨i, hi, rfl⟩ := getElem_of_mem h
  refine ⟨q[i], ?_, ?_⟩ <;> simp

theorem map_not_mainDiag_not_mem (b : Vector (Vector Bool n) n) : b.mainDiag.map not ∉ b := by
  intro h
  obtain ⟨i, hi, e⟩ := getElem_of_mem h
  have := Vector.ext_iff.mp e i hi
  simp at this

theorem exists_missing_row (b : Vector (Vector Bool n) n) : ∃ r, r ∉ b := by
  exact ⟨_, map_not_mainDiag_not_mem b⟩

theorem toArray_pairTable :
    (pairTable f u v).toArray.map toArray = Array.pairTable f u.toArray v.toArray := by
  simp [pairTable, Array.pairTable]

theorem toArray_columnAt : (t.columnAt c).toArray = (t.toArray.map toArray).columnAt c := by
  apply Array.ext'
  simp only [Array.toList_columnAt, columnAt, toArray_map, Array.toList_map]
  induction t.toArray.toList <;> simp_all [List.columnAt]

theorem columns_replicate (r : Vector α m) : (replicate n r).columns = r.map (replicate n) := by
  ext
  simp

theorem pairTable_map (g : δ → α) (w : Vector δ n) :
    pairTable f (w.map g) v = pairTable (fun x => f (g x)) w v := by
  ext1 i hi
  simp

end Vector
