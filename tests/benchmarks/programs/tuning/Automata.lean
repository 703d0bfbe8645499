/-! Deterministic automata, product constructions and a counter on Fin. -/

structure Dfa (Q : Type) where
  start : Q
  delta : Q → Bool → Q
  final : Q → Bool

namespace Dfa
variable {Q S : Type}

def walk (M : Dfa Q) (q : Q) : List Bool → Q
  | [] => q
  | b :: w => M.walk (M.delta q b) w

def accepts (M : Dfa Q) (w : List Bool) : Bool := M.final (M.walk M.start w)

def negate (M : Dfa Q) : Dfa Q := { M with final := fun q => !M.final q }

def either (M : Dfa Q) (N : Dfa S) : Dfa (Q × S) :=
  ⟨(M.start, N.start), fun p b => (M.delta p.1 b, N.delta p.2 b), fun p => M.final p.1 || N.final p.2⟩

def tick (q : Fin 3) : Fin 3 := ⟨(q.val + 1) % 3, by omega⟩

def thirds : Dfa (Fin 3) := ⟨0, fun q b => if b then tick q else q, fun q => q.val == 0⟩

def seen : Dfa Bool := ⟨false, fun q b => q || b, id⟩

theorem accepts_nil (M : Dfa Q) : M.accepts [] = M.final M.start := by
  rfl

theorem walk_append (M : Dfa Q) (q u v) : M.walk q (u ++ v) = M.walk (M.walk q u) v := by
  induction u generalizing q <;> simp_all [walk]

theorem walk_snoc (M : Dfa Q) (q w b) : M.walk q (w ++ [b]) = M.delta (M.walk q w) b := by
  simp [walk_append, walk]

theorem walk_foldl (M : Dfa Q) (q w) : M.walk q w = w.foldl M.delta q := by
  fun_induction walk M q w <;> simp_all

theorem walk_trap (M : Dfa Q) {q} (h : ∀ b, M.delta q b = q) (w) : M.walk q w = q := by
  induction w with
  | nil => rfl
  | cons b w ih => rw [walk, h, ih]

theorem walk_preserves (M : Dfa Q) (I : Q → Prop) (h : ∀ q b, I q → I (M.delta q b)) {q} (hq : I q) (w) :
    I (M.walk q w) := by
  induction w generalizing q with
  | nil => exact hq
  | cons b w ih => exact ih (h q b hq)

theorem walk_pump (M : Dfa Q) {q w} (h : M.walk q w = q) (n) : M.walk q (List.replicate n w).flatten = q := by
  induction n with
  | zero => rfl
  | succ n ih => simp [List.replicate_succ, walk_append, h, ih]

theorem same_future (M : Dfa Q) {u v} (h : M.walk M.start u = M.walk M.start v) (w) :
    M.accepts (u ++ w) = M.accepts (v ++ w) := by
  simp [accepts, walk_append, h]

theorem walk_negate (M : Dfa Q) (q w) : M.negate.walk q w = M.walk q w := by
  induction w generalizing q with
  | nil => rfl
  | cons b w ih => exact ih _

theorem accepts_negate (M : Dfa Q) (w) : M.negate.accepts w = !M.accepts w := by
  unfold accepts
  rw [walk_negate]
  rfl

theorem walk_either (M : Dfa Q) (N : Dfa S) (q s w) : (M.either N).walk (q, s) w = (M.walk q w, N.walk s w) := by
  induction w generalizing q s with
  | nil => rfl
  | cons b w ih => apply ih

theorem accepts_either (M : Dfa Q) (N : Dfa S) (w) : (M.either N).accepts w = (M.accepts w || N.accepts w) := by
  exact congrArg (M.either N).final (walk_either M N M.start N.start w)

theorem walk_hom (M : Dfa Q) (N : Dfa S) (f : Q → S) (h : ∀ q b, f (M.delta q b) = N.delta (f q) b) (q w) :
    f (M.walk q w) = N.walk (f q) w := by
  induction w generalizing q <;> grind [walk]

theorem tick_ne : ∀ q, tick q ≠ q := by
  decide

theorem tick_thrice (q) : tick (tick (tick q)) = q := by
  ext
  simp only [tick]
  omega

theorem tick_inj {p q} (h : tick p = tick q) : p = q := by
  rw [← tick_thrice p, h, tick_thrice]

theorem tick_onto (q) : ∃ p, tick p = q := by
  exact ⟨_, tick_thrice q⟩

theorem walk_thirds (q w) : (thirds.walk q w).val = (q.val + w.count true) % 3 := by
  induction w generalizing q with
  | nil => grind [walk]
  | cons b w ih =>
    rw [walk, ih]
    cases b <;> grind [thirds, tick]

theorem walk_seen (q w) : seen.walk q w = (q || w.any id) := by
  induction w generalizing q with
  | nil => simp [walk]
  | cons b w ih =>
    rw [walk, ih]
    simp [seen, Bool.or_assoc]

theorem accepts_seen (w) : seen.accepts w = true ↔ true ∈ w := by
  rw [accepts, walk_seen]
  simp [seen]

end Dfa
