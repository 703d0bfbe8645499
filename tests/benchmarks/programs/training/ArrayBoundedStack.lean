/-! A stack of bounded depth stored in an array, with multi-element transfers between stacks. -/

structure Pile (α : Type) where
  items : Array α
  limit : Nat

namespace Pile

variable {α : Type} {s t : Pile α} {x y : α}

def depth (s : Pile α) : Nat := s.items.size

def Ok (s : Pile α) : Prop := s.items.size ≤ s.limit

def fresh (n : Nat) : Pile α := ⟨#[], n⟩

def put (s : Pile α) (x : α) : Option (Pile α) :=
  if s.items.size < s.limit then some { s with items := s.items.push x } else none

def take (s : Pile α) : Option (α × Pile α) :=
  if h : 0 < s.items.size then some (s.items[s.items.size - 1], { s with items := s.items.pop })
  else none

def peek (s : Pile α) (k : Nat) : Option α :=
  if h : k < s.items.size then some s.items[s.items.size - 1 - k] else none

def discard (s : Pile α) : Nat → Pile α
  | 0 => s
  | n + 1 => discard { s with items := s.items.pop } n

def exchange (s : Pile α) : Pile α :=
  if h : 2 ≤ s.items.size then
    { s with items := s.items.swap (s.items.size - 1) (s.items.size - 2) }
  else s

def putAll (s : Pile α) : List α → Option (Pile α)
  | [] => some s
  | x :: xs => (s.put x).bind (putAll · xs)

def pour (src dst : Array α) : Array α :=
  if h : 0 < src.size then pour src.pop (dst.push src[src.size - 1]) else dst
termination_by src.size

theorem fresh_ok (n : Nat) : (fresh n : Pile α).Ok := by
  simp [fresh, Ok]

theorem take_fresh (n : Nat) : (fresh n : Pile α).take = none := by
  simp [fresh, take]

theorem eq_of_fields (h₁ : s.items = t.items) (h₂ : s.limit = t.limit) : s = t := by
  cases s
  cases t
  simp_all

theorem put_eq_none : s.put x = none ↔ s.limit ≤ s.depth := by
  simp [put, depth]

theorem items_of_put (h : s.put x = some t) : t.items = s.items.push x := by
  unfold put at h
  split at h
  · cases h
    rfl
  · contradiction

theorem limit_of_put (h : s.put x = some t) : t.limit = s.limit := by
  grind [put]

theorem depth_of_put (h : s.put x = some t) : t.depth = s.depth + 1 := by
  simp [depth, items_of_put h]

theorem ok_of_put (h : s.put x = some t) : t.Ok := by
  simp only [put, Option.ite_none_right_eq_some, Option.some.injEq] at h
  obtain ⟨hlt, rfl⟩ := h
  simp [Ok]
  omega

theorem exists_put (h : s.depth < s.limit) (x : α) : ∃ t, s.put x = some t := by
  cases e : s.put x with
  | none =>
    rw [put_eq_none] at e
    omega
  | some t => exact ⟨t, rfl⟩

theorem take_of_put (h : s.put x = some t) : t.take = some (x, s) := by
  have hi := items_of_put h
  have hl := limit_of_put h
  simp [take, hi, hl]

theorem put_injective {s' : Pile α} (h : s.put x = some t) (h' : s'.put y = some t) :
    x = y ∧ s = s' := by
  have e := take_of_put h
  rw [take_of_put h'] at e
  grind

theorem take_eq_none : s.take = none ↔ s.depth = 0 := by
  grind [take, depth]

theorem items_of_take (h : s.take = some (x, t)) : s.items = t.items.push x := by
  unfold take at h
  split at h
  · cases h
    ext i h₁ h₂ <;> grind
  · contradiction

theorem limit_of_take (h : s.take = some (x, t)) : t.limit = s.limit := by
  grind [take]

theorem mem_of_take (h : s.take = some (x, t)) : x ∈ s.items := by
  rw [items_of_take h]
  simp

theorem Ok.of_take (hs : s.Ok) (h : s.take = some (x, t)) : t.Ok := by
  unfold Ok at *
  rw [items_of_take h, Array.size_push] at hs
  rw [limit_of_take h]
  omega

theorem put_of_take (hs : s.Ok) (h : s.take = some (x, t)) : t.put x = some s := by
  have hi := items_of_take h
  have hl := limit_of_take h
  cases s
  grind [put, Ok]

theorem peek_zero : s.peek 0 = s.items.back? := by
  grind [peek]

theorem peek_isSome {k : Nat} : (s.peek k).isSome ↔ k < s.depth := by
  simp [peek, depth]

theorem peek_eq_reverse (k : Nat) : s.peek k = s.items.reverse[k]? := by
  unfold peek
  split
  · next h => simp [h]
  · grind

theorem peek_zero_of_put (h : s.put x = some t) : t.peek 0 = some x := by
  rw [peek_zero, items_of_put h]
  simp

theorem peek_succ_of_put (h : s.put x = some t) (k : Nat) : t.peek (k + 1) = s.peek k := by
  have := items_of_put h
  grind [peek]

theorem mem_iff_peek : x ∈ s.items ↔ ∃ k, s.peek k = some x := by
  simp only [peek_eq_reverse]
  rw [← Array.mem_iff_getElem?, Array.mem_reverse]

theorem items_eq_of_peek (h : ∀ k, s.peek k = t.peek k) : s.items = t.items := by
  have : s.items.reverse = t.items.reverse := by
    apply Array.ext_getElem?
    intro k
    simpa only [peek_eq_reverse] using h k
  simpa using this

theorem depth_discard (n : Nat) : (s.discard n).depth = s.depth - n := by
  induction n generalizing s with
  | zero => rfl
  | succ n ih =>
    rw [discard, ih]
    simp [depth]
    omega

theorem limit_discard (n : Nat) : (s.discard n).limit = s.limit := by
  induction n generalizing s <;> simp_all [discard]

theorem Ok.discard (h : s.Ok) (n : Nat) : (s.discard n).Ok := by
  have := depth_discard (s := s) n
  grind [Ok, depth, limit_discard]

theorem discard_add (m n : Nat) : s.discard (m + n) = (s.discard m).discard n := by
  induction m generalizing s with
  | zero => simp [discard]
  | succ m ih =>
    rw [Nat.add_right_comm]
    simp [discard, ih]

theorem peek_discard (n k : Nat) : (s.discard n).peek k = s.peek (k + n) := by
  induction n generalizing s with
  | zero => rfl
  | succ n ih =>
    rw [discard, ih]
    grind [peek]

theorem discard_comm (m n : Nat) : (s.discard m).discard n = (s.discard n).discard m := by
  rw [← discard_add, ← discard_add, Nat.add_comm]

theorem depth_exchange : s.exchange.depth = s.depth := by
  unfold exchange
  split <;> simp [depth]

theorem exchange_of_shallow (h : s.depth < 2) : s.exchange = s := by
  grind [exchange, depth]

theorem exchange_perm : s.exchange.items.Perm s.items := by
  unfold exchange
  split
  · apply Array.swap_perm
  · exact Array.Perm.refl _

theorem mem_exchange : x ∈ s.exchange.items ↔ x ∈ s.items := by
  exact exchange_perm.mem_iff

theorem peek_exchange_zero (h : 2 ≤ s.depth) : s.exchange.peek 0 = s.peek 1 := by
  unfold depth at h
  rw [exchange, dif_pos h]
  grind [peek]

theorem exchange_exchange : s.exchange.exchange = s := by
  by_cases h : 2 ≤ s.items.size
  · simp [exchange, h]
  · simp [exchange, h]

theorem putAll_append (xs ys : List α) :
    s.putAll (xs ++ ys) = (s.putAll xs).bind (putAll · ys) := by
  induction xs generalizing s with
  | nil => simp [putAll]
  | cons x xs ih =>
    simp only [List.cons_append, putAll]
    cases s.put x <;> simp [ih]

theorem toList_of_putAll {xs : List α} (h : s.putAll xs = some t) :
    t.items.toList = s.items.toList ++ xs := by
  induction xs generalizing s with
  | nil => simp_all [putAll]
  | cons x xs ih =>
    rw [putAll, Option.bind_eq_some_iff] at h
    obtain ⟨u, hu, ht⟩ := h
    simp [ih ht, items_of_put hu]

theorem depth_of_putAll {xs : List α} (h : s.putAll xs = some t) :
    t.depth = s.depth + xs.length := by
  have := congrArg List.length (toList_of_putAll h)
  simpa [depth] using this

theorem Ok.of_putAll {xs : List α} (hs : s.Ok) (h : s.putAll xs = some t) : t.Ok := by
  induction xs generalizing s with
  | nil => grind [putAll]
  | cons x xs ih =>
    obtain ⟨u, hu, ht⟩ := Option.bind_eq_some_iff.mp h
    exact ih (ok_of_put hu) ht

theorem putAll_isSome {xs : List α} (h : s.depth + xs.length ≤ s.limit) :
    (s.putAll xs).isSome := by
  induction xs generalizing s with
  | nil => rfl
  | cons x xs ih =>
    obtain ⟨u, hu⟩ := exists_put (s := s) (by grind) x
    rw [putAll, hu]
    apply ih
    rw [depth_of_put hu, limit_of_put hu]
    grind

theorem size_pour (a b : Array α) : (pour a b).size = a.size + b.size := by
  fun_induction pour a b <;> grind

theorem pour_push (a b : Array α) (x : α) : pour (a.push x) b = pour a (b.push x) := by
  rw [pour]
  simp

theorem pour_eq (a b : Array α) : pour a b = b ++ a.reverse := by
  induction hn : a.size generalizing a b with
  | zero =>
    obtain rfl := Array.eq_empty_of_size_eq_zero hn
    simp [pour]
  | succ n ih =>
    obtain ⟨c, x, rfl⟩ := Array.exists_push_of_size_eq_add_one hn
    rw [pour_push, ih _ _ (by simpa using hn)]
    apply Array.ext'
    simp

theorem pour_pour (a : Array α) : pour (pour a #[]) #[] = a := by
  simp [pour_eq]

theorem mem_pour {a b : Array α} : x ∈ pour a b ↔ x ∈ a ∨ x ∈ b := by
  grind [pour_eq]

end Pile
