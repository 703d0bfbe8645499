/-! Association lists from names to values: lookup, update and removal. -/

abbrev Book (V : Type) := List (String × V)

section
variable {V W : Type}

def find (name : String) : Book V → Option V
  | [] => none
  | (n, v) :: rest => if n = name then some v else find name rest

def store (name : String) (val : V) : Book V → Book V
  | [] => [(name, val)]
  | (n, v) :: rest => if n = name then (n, val) :: rest else (n, v) :: store name val rest

def forget (name : String) : Book V → Book V
  | [] => []
  | (n, v) :: rest => if n = name then forget name rest else (n, v) :: forget name rest

def names (b : Book V) : List String := b.map Prod.fst

def convert (f : V → W) : Book V → Book W
  | [] => []
  | (n, v) :: rest => (n, f v) :: convert f rest

theorem find_store_same (n : String) (v : V) (b : Book V) : find n (store n v b) = some v := by
  fun_induction store n v b <;> simp_all [find]

theorem find_store_other {n m : String} (h : n ≠ m) (v : V) (b : Book V) : find m (store n v b) = find m b := by
  induction b with
  | nil => simp [store, find, h]
  | cons p b ih => grind [store, find]

theorem find_store (n m : String) (v : V) (b : Book V) :
    find m (store n v b) = if n = m then some v else find m b := by
  split
  next h => rw [h, find_store_same]
  next h => exact find_store_other h v b

theorem store_store (n : String) (v w : V) (b : Book V) : store n w (store n v b) = store n w b := by
  fun_induction store n v b <;> simp_all [store]

theorem store_found {n : String} {v : V} {b : Book V} (h : find n b = some v) : store n v b = b := by
  fun_induction find n b <;> simp_all [store]

theorem store_swap {n m k : String} (h : n ≠ m) (v w : V) (b : Book V) :
    find k (store n v (store m w b)) = find k (store m w (store n v b)) := by
  simp only [find_store]
  grind

theorem find_forget_same (n : String) (b : Book V) : find n (forget n b) = none := by
  induction b with
  | nil => rfl
  | cons p b ih =>
    obtain ⟨m, v⟩ := p
    by_cases h : m = n <;> simp [forget, find, h, ih]

theorem find_forget_other {n m : String} (h : n ≠ m) (b : Book V) : find m (forget n b) = find m b := by
  fun_induction forget n b <;> simp_all [find]

theorem forget_store (n : String) (v : V) (b : Book V) : forget n (store n v b) = forget n b := by
  fun_induction store n v b <;> simp_all [forget]

theorem forget_shorter (n : String) (b : Book V) : (forget n b).length ≤ b.length := by
  fun_induction forget n b <;> grind

theorem find_none_iff (n : String) (b : Book V) : find n b = none ↔ n ∉ names b := by
  fun_induction find n b <;> grind [names]

theorem forget_absent {n : String} {b : Book V} (h : find n b = none) : forget n b = b := by
  fun_induction find n b <;> simp_all [forget]

theorem forget_forget (n : String) (b : Book V) : forget n (forget n b) = forget n b := by
  exact forget_absent (find_forget_same n b)

theorem mem_of_find {n : String} {v : V} {b : Book V} (h : find n b = some v) : (n, v) ∈ b := by
  fun_induction find n b <;> simp_all

theorem find_of_name {n : String} {b : Book V} (h : n ∈ names b) : ∃ v, find n b = some v := by
  cases hf : find n b with
  | none =>
    rw [find_none_iff] at hf
    contradiction
  | some v => exact ⟨v, rfl⟩

theorem find_append (n : String) (a b : Book V) : find n (a ++ b) = (find n a).or (find n b) := by
  fun_induction find n a <;> simp_all [find]

theorem mem_names_store (n m : String) (v : V) (b : Book V) : m ∈ names (store n v b) ↔ m = n ∨ m ∈ names b := by
  fun_induction store n v b <;> grind [names]

theorem store_nodup (n : String) (v : V) (b : Book V) (h : (names b).Nodup) : (names (store n v b)).Nodup := by
  induction b with
  | nil => simp [store, names]
  | cons p b ih =>
    have := mem_names_store n p.1 v b
    grind [store, names]

theorem find_convert (f : V → W) (n : String) (b : Book V) : find n (convert f b) = (find n b).map f := by
  fun_induction find n b <;> simp_all [convert, find]

theorem names_convert (f : V → W) (b : Book V) : names (convert f b) = names b := by
  induction b with
  | nil => rfl
  | cons p b ih => simpa [convert, names] using ih

end
