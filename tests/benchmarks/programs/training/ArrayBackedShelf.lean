/-! A shelf of distinct items kept in an array, and vector operations lifted from arrays. -/

variable {α β : Type} {n k : Nat}

def Array.bracket (xs : Array α) (a b : α) : Array α := (#[a] ++ xs).push b

def Array.palindromize (xs : Array α) : Array α := xs ++ xs.reverse

def Array.redact (p : α → Bool) (xs : Array α) : Array (Option α) :=
  xs.map fun a => if p a then none else some a

def Array.present (xs : Array (Option α)) : Array α := xs.filterMap id

@[simp] theorem Array.size_bracket (xs : Array α) (a b : α) :
    (xs.bracket a b).size = xs.size + 2 := by
  simp [bracket]
  omega

@[simp] theorem Array.size_palindromize (xs : Array α) : xs.palindromize.size = 2 * xs.size := by
  simp [palindromize, Nat.two_mul]

@[simp] theorem Array.size_redact (p : α → Bool) (xs : Array α) : (xs.redact p).size = xs.size := by
  simp [redact]

def Vector.bracket (v : Vector α n) (a b : α) : Vector α (n + 2) :=
  ⟨v.toArray.bracket a b, by simp⟩

def Vector.palindromize (v : Vector α n) : Vector α (2 * n) := ⟨v.toArray.palindromize, by simp⟩

def Vector.redact (p : α → Bool) (v : Vector α n) : Vector (Option α) n :=
  ⟨v.toArray.redact p, by simp⟩

namespace Array

@[simp] theorem toList_bracket (xs : Array α) (a b : α) :
    (xs.bracket a b).toList = a :: xs.toList ++ [b] := by
  simp [bracket]

theorem mem_bracket {xs : Array α} {a b x : α} : x ∈ xs.bracket a b ↔ x = a ∨ x ∈ xs ∨ x = b := by
  rw [← mem_toList_iff, toList_bracket]
  simp

theorem reverse_bracket (xs : Array α) (a b : α) :
    (xs.bracket a b).reverse = xs.reverse.bracket b a := by
  apply ext'
  simp

theorem map_bracket (f : α → β) (xs : Array α) (a b : α) :
    (xs.bracket a b).map f = (xs.map f).bracket (f a) (f b) := by
  rcases xs with ⟨l⟩
  simp [bracket]

theorem bracket_inj {xs ys : Array α} {a b : α} : xs.bracket a b = ys.bracket a b ↔ xs = ys := by
  rw [← toList_inj, ← toList_inj]
  simp

theorem countP_bracket (p : α → Bool) (xs : Array α) {a b : α} (ha : ¬p a) (hb : ¬p b) :
    (xs.bracket a b).countP p = xs.countP p := by
  rcases xs with ⟨l⟩
  simp [bracket, ha, hb]

theorem reverse_palindromize (xs : Array α) : xs.palindromize.reverse = xs.palindromize := by
  simp [palindromize]

theorem palindromize_inj {xs ys : Array α} (h : xs.palindromize = ys.palindromize) : xs = ys := by
  have hs := congrArg size h
  simp only [size_palindromize] at hs
  exact append_inj_left h (by omega)

theorem getElem?_palindromize (xs : Array α) {i : Nat} (h : i < xs.size) :
    xs.palindromize[i]? = xs[i]? := by
  unfold palindromize
  rw [getElem?_append_left h]

theorem present_redact (p : α → Bool) (xs : Array α) :
    (xs.redact p).present = xs.filter (!p ·) := by
  rcases xs with ⟨l⟩
  simp [redact, present]
  induction l <;> grind

theorem some_mem_redact {p : α → Bool} {xs : Array α} {a : α} :
    some a ∈ xs.redact p ↔ a ∈ xs ∧ p a = false := by
  simp only [redact, mem_map]
  grind

end Array

namespace Vector

@[simp] theorem toArray_bracket (v : Vector α n) (a b : α) :
    (v.bracket a b).toArray = v.toArray.bracket a b := by
  rfl

theorem toList_bracket (v : Vector α n) (a b : α) :
    (v.bracket a b).toList = a :: v.toList ++ [b] := by
  rcases v with ⟨xs, rfl⟩
  simp [bracket]

theorem mem_bracket {v : Vector α n} {a b x : α} : x ∈ v.bracket a b ↔ x = a ∨ x ∈ v ∨ x = b := by
  rcases v with ⟨xs, rfl⟩
  simp [bracket, Array.mem_bracket]

theorem reverse_bracket (v : Vector α n) (a b : α) :
    (v.bracket a b).reverse = v.reverse.bracket b a := by
  apply toArray_inj.mp
  simp [Array.reverse_bracket]

theorem map_bracket (f : α → β) (v : Vector α n) (a b : α) :
    (v.bracket a b).map f = (v.map f).bracket (f a) (f b) := by
  rcases v with ⟨xs, rfl⟩
  simp [bracket, Array.map_bracket]

theorem bracket_inj {v w : Vector α n} {a b : α} : v.bracket a b = w.bracket a b ↔ v = w := by
  cases v
  cases w
  simp [bracket, Array.bracket_inj]

theorem countP_bracket (p : α → Bool) (v : Vector α n) {a b : α} (ha : ¬p a) (hb : ¬p b) :
    (v.bracket a b).countP p = v.countP p := by
  rcases v with ⟨xs, rfl⟩
  simpa [bracket] using Array.countP_bracket p xs ha hb

theorem bracket_replicate (a : α) : (replicate n a).bracket a a = replicate (n + 2) a := by
  rw [eq_replicate_iff]
  intro b hb
  grind [mem_bracket]

theorem foldl_bracket (f : β → α → β) (s : β) (v : Vector α n) (a b : α) :
    (v.bracket a b).foldl f s = f (v.foldl f (f s a)) b := by
  rw [← foldl_toList, ← foldl_toList, toList_bracket, List.foldl_append]
  rfl

theorem reverse_palindromize (v : Vector α n) : v.palindromize.reverse = v.palindromize := by
  rcases v with ⟨xs, rfl⟩
  simp [palindromize, Array.reverse_palindromize]

theorem mem_palindromize {v : Vector α n} {a : α} : a ∈ v.palindromize ↔ a ∈ v := by
  cases v
  simp [palindromize, Array.palindromize]

theorem palindromize_inj {v w : Vector α n} (h : v.palindromize = w.palindromize) : v = w := by
  rw [← toArray_inj] at h ⊢
  exact Array.palindromize_inj h

theorem getElem?_palindromize (v : Vector α n) {i : Nat} (h : i < n) :
    v.palindromize[i]? = v[i]? := by
  rcases v with ⟨xs, rfl⟩
  simpa [palindromize] using Array.getElem?_palindromize xs h

theorem sum_palindromize (v : Vector Nat n) : v.palindromize.sum = 2 * v.sum := by
  rcases v with ⟨⟨l⟩, rfl⟩
  simp [palindromize, Array.palindromize, Nat.two_mul]

theorem getElem_redact (p : α → Bool) (v : Vector α n) (i : Nat) (h : i < n) :
    (v.redact p)[i] = if p v[i] then none else some v[i] := by
  simp [redact, Array.redact]

theorem redact_append (p : α → Bool) (v : Vector α n) (w : Vector α k) :
    (v ++ w).redact p = v.redact p ++ w.redact p := by
  rcases v with ⟨xs, rfl⟩
  rcases w with ⟨ys, rfl⟩
  simp [redact, Array.redact]

theorem some_mem_redact {p : α → Bool} {v : Vector α n} {a : α} :
    some a ∈ v.redact p ↔ a ∈ v ∧ p a = false := by
  rcases v with ⟨xs, rfl⟩
  simp [redact, Array.some_mem_redact]

theorem redact_set_secret {p : α → Bool} {v : Vector α n} {i : Nat} (h : i < n) {a : α}
    (ha : p a) (hv : p v[i]) : (v.set i a).redact p = v.redact p := by
  ext1 j hj
  grind [getElem_redact]

end Vector

structure Shelf (α : Type) where
  slots : Array α
  distinct : slots.toList.Nodup

namespace Shelf

variable [DecidableEq α]

def bare : Shelf α := ⟨#[], by simp⟩

def stock (s : Shelf α) (a : α) : Shelf α :=
  if h : a ∈ s.slots then s else ⟨s.slots.push a, by have := s.distinct; simp; grind⟩

def cull (s : Shelf α) (p : α → Bool) : Shelf α :=
  ⟨s.slots.filter p, by simpa using s.distinct.sublist List.filter_sublist⟩

def restock (s : Shelf α) : List α → Shelf α
  | [] => s
  | a :: l => (s.stock a).restock l

theorem slots_inj {s t : Shelf α} (h : s.slots = t.slots) : s = t := by
  cases s
  cases t
  simpa using h

theorem mem_stock {s : Shelf α} {a b : α} : b ∈ (s.stock a).slots ↔ b ∈ s.slots ∨ b = a := by
  unfold stock
  split
  · grind
  · simp

theorem stock_of_mem {s : Shelf α} {a : α} (h : a ∈ s.slots) : s.stock a = s := by
  simp [stock, h]

theorem stock_stock (s : Shelf α) (a : α) : (s.stock a).stock a = s.stock a := by
  apply stock_of_mem
  simp [mem_stock]

theorem size_stock_le (s : Shelf α) (a : α) : (s.stock a).slots.size ≤ s.slots.size + 1 := by
  by_cases h : a ∈ s.slots <;> simp [stock, h]

theorem prefix_stock (s : Shelf α) (a : α) : s.slots.toList <+: (s.stock a).slots.toList := by
  unfold stock
  split <;> simp

theorem cull_stock (s : Shelf α) (p : α → Bool) {a : α} (h : p a = false) :
    (s.stock a).cull p = s.cull p := by
  apply slots_inj
  apply Array.ext'
  by_cases ha : a ∈ s.slots <;> simp [stock, cull, ha, h]

theorem mem_restock {s : Shelf α} {l : List α} {b : α} :
    b ∈ (s.restock l).slots ↔ b ∈ s.slots ∨ b ∈ l := by
  fun_induction restock s l <;> grind [mem_stock]

theorem restock_of_subset {s : Shelf α} {l : List α} (h : ∀ a ∈ l, a ∈ s.slots) :
    s.restock l = s := by
  induction l <;> simp_all [restock, stock_of_mem]

theorem restock_twice (s : Shelf α) (l : List α) : (s.restock l).restock l = s.restock l := by
  apply restock_of_subset
  grind [mem_restock]

theorem prefix_restock (s : Shelf α) (l : List α) :
    s.slots.toList <+: (s.restock l).slots.toList := by
  induction l generalizing s with
  | nil => simp [restock]
  | cons a l ih => exact (prefix_stock s a).trans (ih _)

theorem size_restock_le (s : Shelf α) (l : List α) :
    (s.restock l).slots.size ≤ s.slots.size + l.length := by
  fun_induction restock s l with
  | case1 => simp
  | case2 s a l ih =>
    have := size_stock_le s a
    grind

theorem restock_order_irrelevant (s : Shelf α) {l r : List α} (h : l.Perm r) :
    (s.restock l).slots.toList.Perm (s.restock r).slots.toList := by
  rw [List.perm_iff_count]
  intro a
  rw [(s.restock l).distinct.count, (s.restock r).distinct.count]
  simp [mem_restock, h.mem_iff]

end Shelf
