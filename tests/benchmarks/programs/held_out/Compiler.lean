/-! A language for steering a rover along a line, compiled to single moves and turns. -/

structure Rover where
  pos : Int
  east : Bool

inductive Op where
  | move
  | turn

inductive Plan where
  | forward (n : Nat)
  | about
  | andThen (p q : Plan)
  | times (n : Nat) (p : Plan)

def applyOp : Op → Rover → Rover
  | .move, r => ⟨if r.east then r.pos + 1 else r.pos - 1, r.east⟩
  | .turn, r => ⟨r.pos, !r.east⟩

def drive : List Op → Rover → Rover
  | [], r => r
  | o :: os, r => drive os (applyOp o r)

def iter (f : Rover → Rover) : Nat → Rover → Rover
  | 0, r => r
  | n + 1, r => iter f n (f r)

def Plan.interp : Plan → Rover → Rover
  | .forward n, r => ⟨if r.east then r.pos + n else r.pos - n, r.east⟩
  | .about, r => ⟨r.pos, !r.east⟩
  | .andThen p q, r => q.interp (p.interp r)
  | .times n p, r => iter p.interp n r

def unroll (os : List Op) : Nat → List Op
  | 0 => []
  | n + 1 => os ++ unroll os n

def Plan.emit : Plan → List Op
  | .forward n => List.replicate n .move
  | .about => [.turn]
  | .andThen p q => p.emit ++ q.emit
  | .times n p => unroll p.emit n

def Plan.cost : Plan → Nat
  | .forward n => n
  | .about => 1
  | .andThen p q => p.cost + q.cost
  | .times n p => n * p.cost

def cancelTurns : List Op → List Op
  | .turn :: .turn :: os => cancelTurns os
  | o :: os => o :: cancelTurns os
  | [] => []

theorem turn_turn (r : Rover) : applyOp .turn (applyOp .turn r) = r := by
  simp [applyOp]

theorem drive_append (a b : List Op) (r : Rover) : drive (a ++ b) r = drive b (drive a r) := by
  induction a generalizing r <;> simp_all [drive]

theorem drive_unroll (os : List Op) (n : Nat) (r : Rover) :
    drive (unroll os n) r = iter (drive os) n r := by
  induction n generalizing r <;> simp_all [unroll, iter, drive, drive_append]

theorem drive_moves (n : Nat) (r : Rover) :
    drive (List.replicate n .move) r = (Plan.forward n).interp r := by
  induction n generalizing r with
  | zero => simp [drive, Plan.interp]
  | succ n ih =>
    rw [List.replicate_succ, drive, ih]
    obtain ⟨p, e⟩ := r
    cases e <;> simp [Plan.interp, applyOp] <;> omega

theorem emit_correct (p : Plan) (r : Rover) : drive p.emit r = p.interp r := by
  induction p generalizing r with
  | forward n => exact drive_moves n r
  | about => rfl
  | andThen p q ihp ihq => simp [Plan.emit, Plan.interp, drive_append, ihp, ihq]
  | times n p ih =>
    have h : drive p.emit = p.interp := funext ih
    simp [Plan.emit, Plan.interp, drive_unroll, h]

theorem length_unroll (os : List Op) (n : Nat) : (unroll os n).length = n * os.length := by
  induction n <;> simp_all [unroll, Nat.succ_mul, Nat.add_comm]

theorem length_emit (p : Plan) : p.emit.length = p.cost := by
  induction p <;> simp_all [Plan.emit, Plan.cost, length_unroll]

theorem cancelTurns_correct (os : List Op) (r : Rover) :
    drive (cancelTurns os) r = drive os r := by
  fun_induction cancelTurns os generalizing r <;> simp_all [drive, turn_turn]

theorem drive_distance (os : List Op) (r : Rover) :
    ((drive os r).pos - r.pos).natAbs ≤ os.length := by
  induction os generalizing r with
  | nil => simp [drive]
  | cons o os ih =>
    have h := ih (applyOp o r)
    have h1 : ((applyOp o r).pos - r.pos).natAbs ≤ 1 := by
      cases o <;> simp only [applyOp]
      · split <;> omega
      · omega
    simp only [drive, List.length_cons]
    omega

theorem exists_plan (os : List Op) : ∃ p : Plan, p.emit = os := by
  induction os with
  | nil => exact ⟨.forward 0, rfl⟩
  | cons o os ih =>
    obtain ⟨p, rfl⟩ := ih
    cases o
    · exact ⟨.andThen (.forward 1) p, rfl⟩
    · exact ⟨.andThen .about p, rfl⟩
