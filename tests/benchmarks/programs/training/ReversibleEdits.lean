/-! Reversible edits as a class with laws, their effect on documents, and histories of edits. -/

class Edit (ε : Type) where
  nop : ε
  seq : ε → ε → ε
  undo : ε → ε
  regroup : ∀ a b c, seq (seq a b) c = seq a (seq b c)
  nop_seq : ∀ a, seq nop a = a
  seq_nop : ∀ a, seq a nop = a
  seq_undo : ∀ a, seq a (undo a) = nop

open Edit

structure Effect (ε δ : Type) [Edit ε] where
  run : ε → δ → δ
  run_nop : ∀ d, run nop d = d
  run_seq : ∀ a b d, run (seq a b) d = run b (run a d)

section

variable {ε δ : Type} [Edit ε]

def rebase (a onto : ε) : ε := seq (undo onto) (seq a onto)

def Independent (a b : ε) : Prop := seq a b = seq b a

def squash : List ε → ε
  | [] => nop
  | a :: h => seq a (squash h)

def rollback : List ε → List ε
  | [] => []
  | a :: h => rollback h ++ [undo a]

def again (a : ε) : Nat → ε
  | 0 => nop
  | n + 1 => seq a (again a n)

def Effect.Linked (e : Effect ε δ) (c d : δ) : Prop := ∃ a, e.run a c = d

def Effect.Keeps (e : Effect ε δ) (p : δ → Prop) (a : ε) : Prop := ∀ d, p (e.run a d) ↔ p d

structure Policy (ok : ε → Prop) : Prop where
  has_nop : ok nop
  has_seq : ∀ {a b}, ok a → ok b → ok (seq a b)
  has_undo : ∀ {a}, ok a → ok (undo a)

theorem drop_suffix (a b : ε) : seq (seq a b) (undo b) = a := by
  rw [regroup, seq_undo, seq_nop]

theorem same_prefix {a b c : ε} (h : seq a c = seq b c) : a = b := by
  rw [← drop_suffix a c, h]
  apply drop_suffix

@[simp] theorem undo_seq_self (a : ε) : seq (undo a) a = nop := by
  apply same_prefix (c := undo a)
  rw [drop_suffix, nop_seq]

@[simp] theorem undo_then (a b : ε) : seq (undo a) (seq a b) = b := by
  simp [← regroup, nop_seq]

@[simp] theorem then_undo (a b : ε) : seq a (seq (undo a) b) = b := by
  rw [← regroup, seq_undo, nop_seq]

theorem undo_spec {a b : ε} (h : seq a b = nop) : undo a = b := by
  have := undo_then a b
  rwa [h, seq_nop] at this

theorem redo (a : ε) : undo (undo a) = a := by
  apply undo_spec
  simp

theorem undo_nop : undo (nop : ε) = nop := by
  exact undo_spec (nop_seq nop)

theorem undo_two (a b : ε) : undo (seq a b) = seq (undo b) (undo a) := by
  apply undo_spec
  simp [regroup, seq_undo]

theorem patch_exists (a b : ε) : ∃ p, seq a p = b ∧ ∀ q, seq a q = b → q = p := by
  refine ⟨seq (undo a) b, by simp, ?_⟩
  rintro q rfl
  simp

theorem rebase_nop (a : ε) : rebase a nop = a := by
  simp [rebase, undo_nop, nop_seq, seq_nop]

theorem rebase_square (a b : ε) : seq b (rebase a b) = seq a b := by
  simp [rebase]

theorem rebase_seq (a b c : ε) : rebase (seq a b) c = seq (rebase a c) (rebase b c) := by
  simp [rebase, regroup]

theorem rebase_twice (a b c : ε) : rebase (rebase a b) c = rebase a (seq b c) := by
  unfold rebase
  rw [undo_two]
  simp only [regroup]

theorem rebase_back (a b : ε) : rebase (rebase a b) (undo b) = a := by
  rw [rebase_twice, seq_undo]
  exact rebase_nop a

theorem independent_iff {a b : ε} : Independent a b ↔ rebase a b = a := by
  unfold Independent
  constructor
  · intro h
    simp [rebase, h]
  · intro h
    rw [← rebase_square, h]

theorem independent_symm {a b : ε} (h : Independent a b) : Independent b a := by
  grind [Independent]

theorem independent_policy (a : ε) : Policy (Independent a) := by
  constructor
  · simp [Independent, nop_seq, seq_nop]
  · intro b c hb hc
    rw [independent_iff] at *
    rw [← rebase_twice, hb, hc]
  · intro b hb
    rw [independent_iff] at *
    have := rebase_back a b
    rwa [hb] at this

theorem toggles_independent (h : ∀ a : ε, undo a = a) (a b : ε) : Independent a b := by
  have := undo_two a b
  simpa only [h, Independent] using this

theorem squash_append (g h : List ε) : squash (g ++ h) = seq (squash g) (squash h) := by
  induction g <;> simp_all [squash, nop_seq, regroup]

theorem length_rollback (h : List ε) : (rollback h).length = h.length := by
  induction h <;> simp_all [rollback]

theorem squash_rollback (h : List ε) : squash (rollback h) = undo (squash h) := by
  induction h with
  | nil => simp [rollback, squash, undo_nop]
  | cons a h ih =>
    rw [rollback, squash_append, ih]
    simp [squash, undo_two, seq_nop]

theorem rollback_cancels (h : List ε) : squash (h ++ rollback h) = nop := by
  simp [squash_append, squash_rollback, seq_undo]

theorem squash_rebase (h : List ε) (b : ε) :
    squash (h.map (rebase · b)) = rebase (squash h) b := by
  induction h with
  | nil => simp [squash, rebase, nop_seq]
  | cons a h ih => simp [squash, ih, rebase_seq]

theorem again_add (a : ε) (m n : Nat) : again a (m + n) = seq (again a m) (again a n) := by
  induction m with
  | zero => simp [again, nop_seq]
  | succ m ih => rw [Nat.succ_add, again, again, ih, regroup]

theorem again_eq_squash (a : ε) (n : Nat) : again a n = squash (List.replicate n a) := by
  induction n <;> simp_all [again, squash, List.replicate_succ]

theorem again_period {a : ε} {n : Nat} (h : again a n = nop) (k : Nat) : again a (n * k) = nop := by
  induction k with
  | zero => rfl
  | succ k ih => rw [Nat.mul_succ, again_add, ih, h, nop_seq]

theorem policy_squash {ok : ε → Prop} (p : Policy ok) {h : List ε} (all : ∀ a ∈ h, ok a) :
    ok (squash h) := by
  induction h with
  | nil => exact p.has_nop
  | cons a h ih =>
    rw [List.forall_mem_cons] at all
    exact p.has_seq all.1 (ih all.2)

theorem policy_again {ok : ε → Prop} (p : Policy ok) {a : ε} (h : ok a) (n : Nat) :
    ok (again a n) := by
  rw [again_eq_squash]
  apply policy_squash p
  grind

theorem policy_rebase {ok : ε → Prop} (p : Policy ok) {a b : ε} (ha : ok a) (hb : ok b) :
    ok (rebase a b) := by
  apply p.has_seq
  · exact p.has_undo hb
  · exact p.has_seq ha hb

theorem policy_rest {ok : ε → Prop} (p : Policy ok) {a b : ε} (ha : ok a) (h : ok (seq a b)) :
    ok b := by
  have := p.has_seq (p.has_undo ha) h
  simpa using this

theorem policy_all {ι : Type} {ok : ι → ε → Prop} (p : ∀ i, Policy (ok i)) :
    Policy (fun a => ∀ i, ok i a) := by
  refine ⟨fun i => (p i).has_nop, ?_, ?_⟩
  · intro a b ha hb i
    exact (p i).has_seq (ha i) (hb i)
  · intro a ha i
    exact (p i).has_undo (ha i)

theorem Effect.restore (e : Effect ε δ) (a : ε) (d : δ) : e.run (undo a) (e.run a d) = d := by
  rw [← e.run_seq, seq_undo, e.run_nop]

theorem Effect.reapply (e : Effect ε δ) (a : ε) (d : δ) : e.run a (e.run (undo a) d) = d := by
  simpa [redo] using e.restore (undo a) d

theorem Effect.lossless (e : Effect ε δ) {a : ε} {c d : δ} (h : e.run a c = e.run a d) : c = d := by
  have := congrArg (e.run (undo a)) h
  simpa [e.restore] using this

theorem Effect.run_eq_iff (e : Effect ε δ) {a : ε} {c d : δ} :
    e.run a c = d ↔ e.run (undo a) d = c := by
  constructor
  · rintro rfl
    apply e.restore
  · rintro rfl
    apply e.reapply

theorem Effect.any_order (e : Effect ε δ) {a b : ε} (h : Independent a b) :
    e.run a ∘ e.run b = e.run b ∘ e.run a := by
  funext d
  simp only [Function.comp, ← e.run_seq]
  rw [h]

theorem Effect.run_squash (e : Effect ε δ) (h : List ε) (d : δ) :
    e.run (squash h) d = h.foldl (fun d a => e.run a d) d := by
  induction h generalizing d <;> simp_all [squash, e.run_nop, e.run_seq]

theorem Effect.linked_self (e : Effect ε δ) (d : δ) : e.Linked d d := by
  exact ⟨nop, e.run_nop d⟩

theorem Effect.linked_symm (e : Effect ε δ) {c d : δ} (h : e.Linked c d) : e.Linked d c := by
  obtain ⟨a, rfl⟩ := h
  exact ⟨undo a, e.restore a c⟩

theorem Effect.linked_trans (e : Effect ε δ) {b c d : δ} (h : e.Linked b c) (k : e.Linked c d) :
    e.Linked b d := by
  obtain ⟨x, rfl⟩ := h
  obtain ⟨y, rfl⟩ := k
  refine ⟨seq x y, ?_⟩
  apply e.run_seq

theorem Effect.linked_same (e : Effect ε δ) {c d : δ} (h : e.Linked c d) :
    e.Linked c = e.Linked d := by
  funext x
  ext
  constructor
  · exact e.linked_trans (e.linked_symm h)
  · exact e.linked_trans h

theorem Effect.keeps_policy (e : Effect ε δ) (p : δ → Prop) : Policy (e.Keeps p) := by
  constructor
  · simp [Keeps, e.run_nop]
  · intro a b ha hb d
    rw [e.run_seq, hb, ha]
  · intro a ha d
    rw [← ha, e.reapply]

theorem Effect.keeps_history (e : Effect ε δ) {p : δ → Prop} {h : List ε} {d : δ}
    (all : ∀ a ∈ h, e.Keeps p a) (hd : p d) : p (e.run (squash h) d) := by
  have := policy_squash (e.keeps_policy p) all
  exact (this d).mpr hd

theorem Effect.keeps_linked (e : Effect ε δ) (c : δ) (a : ε) : e.Keeps (e.Linked c) a := by
  intro d
  constructor
  · intro h
    exact e.linked_trans h ⟨undo a, e.restore a d⟩
  · intro h
    exact e.linked_trans h ⟨a, rfl⟩

end
