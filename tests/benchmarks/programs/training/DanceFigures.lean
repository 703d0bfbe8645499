/-! Equational reasoning about dance figures that can be chained and undone, and about routines. -/

class Dance (F : Type) where
  next : F → F → F
  rest : F
  undo : F → F
  regroup : ∀ a b c, next (next a b) c = next a (next b c)
  rest_next : ∀ a, next rest a = a
  next_rest : ∀ a, next a rest = a
  next_undo : ∀ a, next a (undo a) = rest

namespace Dance

variable {F : Type} [Dance F] {a b c : F}

def encore (a : F) : Nat → F
  | 0 => rest
  | n + 1 => next a (encore a n)

def framed (s a : F) : F := next s (next a (undo s))

def Swappable (a b : F) : Prop := next a b = next b a

def Echoes (a b : F) : Prop := ∃ s, framed s a = b

inductive Routine (F : Type) where
  | figure (a : F)
  | andThen (p q : Routine F)
  | rewind (p : Routine F)

def perform : Routine F → F
  | .figure a => a
  | .andThen p q => next (perform p) (perform q)
  | .rewind p => undo (perform p)

def spellOut : Bool → Routine F → Routine F
  | false, .figure a => .figure a
  | true, .figure a => .figure (undo a)
  | false, .andThen p q => .andThen (spellOut false p) (spellOut false q)
  | true, .andThen p q => .andThen (spellOut true q) (spellOut true p)
  | v, .rewind p => spellOut (!v) p

inductive Taught (a : F) : F → Prop where
  | pause : Taught a rest
  | again {b : F} : Taught a b → Taught a (next a b)

theorem there_and_back (a b : F) : next a (next (undo a) b) = b := by
  rw [← regroup, next_undo, rest_next]

theorem drop_last (h : next a c = next b c) : a = b := by
  have := congrArg (next · (undo c)) h
  simpa [regroup, next_undo, next_rest] using this

theorem undo_next_self (a : F) : next (undo a) a = rest := by
  apply drop_last (c := undo a)
  rw [regroup, next_undo]
  rw [next_rest, rest_next]

theorem back_and_there (a b : F) : next (undo a) (next a b) = b := by
  rw [← regroup]
  rw [undo_next_self, rest_next]

theorem drop_first (h : next c a = next c b) : a = b := by
  rw [← back_and_there c a, h]
  apply back_and_there

theorem undo_unique (h : next a b = rest) : undo a = b := by
  apply drop_first (c := a)
  rw [h, next_undo]

theorem undo_undo (a : F) : undo (undo a) = a := by
  apply undo_unique
  apply undo_next_self

theorem undo_rest : undo (rest : F) = rest := by
  exact undo_unique (rest_next _)

theorem undo_chain (a b : F) : undo (next a b) = next (undo b) (undo a) := by
  apply undo_unique
  rw [regroup, there_and_back, next_undo]

theorem can_reach (a b : F) : ∃ c, next a c = b := by
  exists next (undo a) b
  apply there_and_back

theorem can_lead_in (a b : F) : ∃ c, next c a = b := by
  exists next b (undo a)
  rw [regroup, undo_next_self, next_rest]

theorem idle_figure (h : next a a = a) : a = rest := by
  apply drop_first (c := a)
  rwa [next_rest]

theorem encore_add (a : F) (m n) : encore a (m + n) = next (encore a m) (encore a n) := by
  induction m with
  | zero => simp [encore, rest_next]
  | succ m ih =>
    rw [Nat.succ_add]
    simp [encore, ih, regroup]

theorem encore_rest (n) : encore (rest : F) n = rest := by
  induction n <;> simp_all [encore, rest_next]

theorem encore_encore (a : F) (m n) : encore (encore a m) n = encore a (m * n) := by
  induction n with
  | zero => rfl
  | succ n ih => rw [encore, ih, Nat.mul_succ, Nat.add_comm, encore_add]

theorem encore_period {m n} (h : encore a m = rest) (d : m ∣ n) : encore a n = rest := by
  obtain ⟨k, rfl⟩ := d
  rw [← encore_encore, h, encore_rest]

theorem encore_mod {m} (n) (h : encore a m = rest) : encore a (n % m) = encore a n := by
  have := encore_add a (n % m) (m * (n / m))
  rw [Nat.mod_add_div] at this
  rw [this, ← encore_encore, h, encore_rest, next_rest]

theorem swappable_symm (h : Swappable a b) : Swappable b a := by
  unfold Swappable at *
  rw [h]

theorem swappable_next (h : Swappable a b) (k : Swappable a c) : Swappable a (next b c) := by
  unfold Swappable at *
  rw [← regroup, h]
  rw [regroup, k, regroup]

theorem swappable_undo (h : Swappable a b) : Swappable a (undo b) := by
  apply drop_first (c := b)
  rw [there_and_back, ← regroup, ← h]
  rw [regroup, next_undo, next_rest]

theorem swappable_encore (h : Swappable a b) (n) : Swappable a (encore b n) := by
  induction n with
  | zero => simp [Swappable, encore, next_rest, rest_next]
  | succ n ih => exact swappable_next h ih

theorem encore_last (a : F) (n) : encore a (n + 1) = next (encore a n) a := by
  rw [encore_add]
  simp [encore, next_rest]

theorem encore_undo (a : F) (n) : encore (undo a) n = undo (encore a n) := by
  induction n with
  | zero => simp [encore, undo_rest]
  | succ n ih => rw [encore_last a, undo_chain, encore, ih]

theorem all_swappable (h : ∀ a : F, undo a = a) (a b : F) : Swappable a b := by
  have := undo_chain a b
  simpa [h, Swappable] using this

theorem framed_by_rest (a : F) : framed rest a = a := by
  simp [framed, undo_rest, next_rest, rest_next]

theorem framed_rest (s : F) : framed s rest = rest := by
  rw [framed, rest_next, next_undo]

theorem framed_next (s a b : F) : framed s (next a b) = next (framed s a) (framed s b) := by
  simp [framed, regroup, back_and_there]

theorem framed_framed (s t a : F) : framed s (framed t a) = framed (next s t) a := by
  simp [framed, regroup, undo_chain]

theorem framed_undo (s a : F) : undo (framed s a) = framed s (undo a) := by
  apply undo_unique
  rw [← framed_next, next_undo, framed_rest]

theorem framed_encore (s a : F) (n) : encore (framed s a) n = framed s (encore a n) := by
  induction n <;> simp_all [encore, framed_rest, framed_next]

theorem framed_fixed (h : Swappable a b) : framed a b = b := by
  unfold framed
  rw [← regroup, h, regroup]
  simp [next_undo, next_rest]

theorem echoes_self (a : F) : Echoes a a := by
  exact ⟨rest, framed_by_rest a⟩

theorem echoes_symm (h : Echoes a b) : Echoes b a := by
  obtain ⟨s, rfl⟩ := h
  exists undo s
  rw [framed_framed, undo_next_self, framed_by_rest]

theorem echoes_trans (h : Echoes a b) (k : Echoes b c) : Echoes a c := by
  obtain ⟨s, rfl⟩ := h
  obtain ⟨t, rfl⟩ := k
  rw [framed_framed]
  exact ⟨_, rfl⟩

theorem echoes_rest (h : Echoes rest a) : a = rest := by
  obtain ⟨s, rfl⟩ := h
  apply framed_rest

theorem echoes_swap (a b : F) : Echoes (next a b) (next b a) := by
  exists b
  simp [framed, regroup, next_undo, next_rest]

theorem echoes_period {n} (h : Echoes a b) (k : encore a n = rest) : encore b n = rest := by
  obtain ⟨s, rfl⟩ := h
  rw [framed_encore, k, framed_rest]

theorem perform_spellOut (v) (p : Routine F) :
    perform (spellOut v p) = if v then undo (perform p) else perform p := by
  induction p generalizing v <;> cases v <;> simp_all [spellOut, perform, undo_chain, undo_undo]

theorem spellOut_twice (v) (p : Routine F) : spellOut false (spellOut v p) = spellOut v p := by
  fun_induction spellOut v p <;> simp_all [spellOut]

theorem routine_undone (p : Routine F) : ∃ q, perform (.andThen p q) = rest := by
  exists .rewind p
  simp [perform, next_undo]

theorem taught_encore (a : F) (n) : Taught a (encore a n) := by
  induction n with
  | zero => constructor
  | succ n ih => exact .again ih

theorem Taught.exists_count (h : Taught a b) : ∃ n, b = encore a n := by
  induction h with
  | pause => exact ⟨0, rfl⟩
  | again _ ih =>
    obtain ⟨n, rfl⟩ := ih
    exact ⟨n + 1, rfl⟩

theorem taught_next (h : Taught a b) (k : Taught a c) : Taught a (next b c) := by
  induction h with
  | pause => rwa [rest_next]
  | again _ ih =>
    rw [regroup]
    exact .again ih

theorem taught_trans (h : Taught a b) (k : Taught b c) : Taught a c := by
  induction k with
  | pause => constructor
  | again _ ih => exact taught_next h ih

theorem taught_swappable (h : Taught a b) (k : Taught a c) : Swappable b c := by
  obtain ⟨m, rfl⟩ := h.exists_count
  obtain ⟨n, rfl⟩ := k.exists_count
  simp [Swappable, ← encore_add, Nat.add_comm]

end Dance
