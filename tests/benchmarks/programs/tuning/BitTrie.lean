/-! Finite maps keyed by bit strings, stored as binary tries. -/

inductive Trie (V : Type) where
  | void
  | branch (here : Option V) (off on : Trie V)

namespace Trie
variable {V W : Type}

def value : Trie V → Option V
  | void => none
  | branch o _ _ => o

def child : Trie V → Bool → Trie V
  | void, _ => void
  | branch _ l _, false => l
  | branch _ _ r, true => r

def get (t : Trie V) : List Bool → Option V
  | [] => t.value
  | b :: k => (t.child b).get k

def descend (t : Trie V) : List Bool → Trie V
  | [] => t
  | b :: k => (t.child b).descend k

def write (t : Trie V) (o : Option V) : List Bool → Trie V
  | [] => branch o (t.child false) (t.child true)
  | false :: k => branch t.value ((t.child false).write o k) (t.child true)
  | true :: k => branch t.value (t.child false) ((t.child true).write o k)

def map (f : V → W) : Trie V → Trie W
  | void => void
  | branch o l r => branch (o.map f) (map f l) (map f r)

def overlay : Trie V → Trie V → Trie V
  | void, t => t
  | t, void => t
  | branch o l r, branch p m s => branch (o.or p) (overlay l m) (overlay r s)

def Same (s t : Trie V) : Prop := ∀ k, s.get k = t.get k

@[simp] theorem get_void (k : List Bool) : (void : Trie V).get k = none := by
  induction k with
  | nil => rfl
  | cons b k ih => simpa [get, child] using ih

theorem get_append (t : Trie V) (p k : List Bool) : t.get (p ++ k) = (t.descend p).get k := by
  induction p generalizing t with
  | nil => rfl
  | cons b p ih => simp [get, descend, ih]

theorem get_eq_value (t : Trie V) (k : List Bool) : t.get k = (t.descend k).value := by
  simpa [get] using get_append t k []

theorem no_extension {t : Trie V} {p : List Bool} (h : t.descend p = void) (k : List Bool) : t.get (p ++ k) = none := by
  rw [get_append, h, get_void]

theorem get_write_eq (t : Trie V) (o : Option V) (k : List Bool) : (t.write o k).get k = o := by
  induction k generalizing t with
  | nil => rfl
  | cons b k ih => cases b <;> exact ih _

theorem get_write_ne (t : Trie V) (o : Option V) {k j : List Bool} (h : k ≠ j) : (t.write o k).get j = t.get j := by
  induction k generalizing t j with
  | nil =>
    cases j with
    | nil => contradiction
    | cons c j => cases c <;> rfl
  | cons b k ih =>
    cases j with
    | nil => cases b <;> rfl
    | cons c j => cases b <;> cases c <;> simp_all [write, get, child]

theorem write_write (t : Trie V) (o p : Option V) (k : List Bool) : (t.write o k).write p k = t.write p k := by
  induction k generalizing t with
  | nil => rfl
  | cons b k ih => cases b <;> simp [write, child, value, ih]

theorem write_back (t : Trie V) (k : List Bool) : Same (t.write (t.get k) k) t := by
  intro j
  by_cases h : k = j
  · rw [h, get_write_eq]
  · exact get_write_ne _ _ h

theorem Same.write {s t : Trie V} (h : Same s t) (o : Option V) (k : List Bool) : Same (s.write o k) (t.write o k) := by
  intro j
  by_cases hk : k = j
  · simp [hk, get_write_eq]
  · simp [get_write_ne, hk, h j]

theorem Same.child {s t : Trie V} (h : Same s t) (b : Bool) : Same (s.child b) (t.child b) := by
  intro k
  exact h (b :: k)

theorem value_map (f : V → W) (t : Trie V) : (t.map f).value = t.value.map f := by
  cases t <;> rfl

theorem child_map (f : V → W) (t : Trie V) (b : Bool) : (t.map f).child b = (t.child b).map f := by
  cases t <;> cases b <;> rfl

theorem get_map (f : V → W) (t : Trie V) (k : List Bool) : (t.map f).get k = (t.get k).map f := by
  induction k generalizing t <;> simp [get, value_map, child_map, *]

theorem map_id (t : Trie V) : t.map id = t := by
  induction t <;> simp_all [map]

@[simp] theorem overlay_void (t : Trie V) : overlay t void = t := by
  cases t <;> rfl

theorem overlay_self (t : Trie V) : overlay t t = t := by
  induction t <;> simp_all [overlay]

theorem value_overlay (s t : Trie V) : (overlay s t).value = s.value.or t.value := by
  cases s <;> cases t <;> simp [overlay, value]

theorem child_overlay (s t : Trie V) (b : Bool) : (overlay s t).child b = overlay (s.child b) (t.child b) := by
  cases s <;> cases t <;> cases b <;> simp [overlay, child]

theorem get_overlay (s t : Trie V) (k : List Bool) : (overlay s t).get k = (s.get k).or (t.get k) := by
  induction k generalizing s t with
  | nil => exact value_overlay s t
  | cons b k ih => simp only [get, child_overlay, ih]

theorem overlay_assoc (r s t : Trie V) : Same (overlay (overlay r s) t) (overlay r (overlay s t)) := by
  intro k
  simp [get_overlay, Option.or_assoc]

end Trie
