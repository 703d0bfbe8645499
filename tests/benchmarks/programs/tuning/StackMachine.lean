/-! Arithmetic expressions compiled to a stack machine. -/
namespace StackMachine

inductive Expr where
  | lit (n : Nat)
  | var (x : Nat)
  | plus (a b : Expr)
  | times (a b : Expr)

inductive Instr where
  | push (n : Nat)
  | load (x : Nat)
  | add
  | mul

def Expr.eval (env : Nat → Nat) : Expr → Nat
  | lit n => n
  | var x => env x
  | plus a b => a.eval env + b.eval env
  | times a b => a.eval env * b.eval env

def Expr.size : Expr → Nat
  | lit _ | var _ => 1
  | plus a b | times a b => a.size + b.size + 1

def Expr.flip : Expr → Expr
  | plus a b => plus b.flip a.flip
  | times a b => times b.flip a.flip
  | e => e

def step (env : Nat → Nat) : Instr → List Nat → Option (List Nat)
  | .push n, s => some (n :: s)
  | .load x, s => some (env x :: s)
  | .add, b :: a :: s => some ((a + b) :: s)
  | .mul, b :: a :: s => some ((a * b) :: s)
  | _, _ => none

def run (env : Nat → Nat) : List Instr → List Nat → Option (List Nat)
  | [], s => some s
  | i :: p, s => (step env i s).bind (run env p)

def compile : Expr → List Instr
  | .lit n => [.push n]
  | .var x => [.load x]
  | .plus a b => compile a ++ compile b ++ [.add]
  | .times a b => compile a ++ compile b ++ [.mul]

def compileOnto : Expr → List Instr → List Instr
  | .lit n, k => .push n :: k
  | .var x, k => .load x :: k
  | .plus a b, k => compileOnto a (compileOnto b (.add :: k))
  | .times a b, k => compileOnto a (compileOnto b (.mul :: k))

theorem size_pos (e : Expr) : 0 < e.size := by
  cases e <;> simp [Expr.size]

theorem run_single (env : Nat → Nat) (i : Instr) (s : List Nat) : run env [i] s = step env i s := by
  simp [run]

theorem run_append (env : Nat → Nat) (p q : List Instr) (s : List Nat) :
    run env (p ++ q) s = (run env p s).bind (run env q) := by
  induction p generalizing s with
  | nil => simp [run]
  | cons i p ih =>
    simp only [List.cons_append, run]
    cases step env i s with
    | none => rfl
    | some t => simp [ih]

theorem run_compile (env : Nat → Nat) (e : Expr) (s : List Nat) :
    run env (compile e) s = some (e.eval env :: s) := by
  induction e generalizing s <;> simp_all [compile, run_append, run, step, Expr.eval]

theorem compile_correct (env : Nat → Nat) (e : Expr) : run env (compile e) [] = some [e.eval env] := by
  rw [run_compile]

theorem compile_safe (env : Nat → Nat) (e : Expr) (s : List Nat) : run env (compile e) s ≠ none := by
  simp [run_compile]

theorem length_compile (e : Expr) : (compile e).length = e.size := by
  induction e <;> grind [compile, Expr.size]

theorem compile_ne_nil (e : Expr) : compile e ≠ [] := by
  cases e <;> simp [compile]

theorem compileOnto_eq (e : Expr) (k : List Instr) : compileOnto e k = compile e ++ k := by
  induction e generalizing k <;> simp_all [compileOnto, compile]

theorem compileOnto_nil (e : Expr) : compileOnto e [] = compile e := by
  simp [compileOnto_eq]

theorem run_compileOnto (env : Nat → Nat) (e : Expr) (k : List Instr) (s : List Nat) :
    run env (compileOnto e k) s = run env k (e.eval env :: s) := by
  rw [compileOnto_eq, run_append, run_compile]
  rfl

theorem eval_flip (env : Nat → Nat) (e : Expr) : e.flip.eval env = e.eval env := by
  induction e with
  | lit n => rfl
  | var x => rfl
  | plus a b iha ihb => simp [Expr.flip, Expr.eval, iha, ihb, Nat.add_comm]
  | times a b iha ihb => simp [Expr.flip, Expr.eval, iha, ihb, Nat.mul_comm]

theorem flip_flip (e : Expr) : e.flip.flip = e := by
  induction e <;> simp_all [Expr.flip]

theorem size_flip (e : Expr) : e.flip.size = e.size := by
  induction e <;> grind [Expr.flip, Expr.size]

theorem run_compile_flip (env : Nat → Nat) (e : Expr) (s : List Nat) :
    run env (compile e.flip) s = run env (compile e) s := by
  simp [run_compile, eval_flip]

theorem step_length {env i s t} (h : step env i s = some t) : t.length ≤ s.length + 1 := by
  unfold step at h
  split at h <;> grind

theorem run_length {env p s t} (h : run env p s = some t) : t.length ≤ s.length + p.length := by
  induction p generalizing s with
  | nil => simp_all [run]
  | cons i p ih =>
    simp only [run, Option.bind_eq_some_iff] at h
    obtain ⟨u, hu, ht⟩ := h
    have h1 := step_length hu
    have h2 := ih ht
    grind

theorem eval_eq_of_compile_eq {a b : Expr} (env : Nat → Nat) (h : compile a = compile b) :
    a.eval env = b.eval env := by
  have ha := compile_correct env a
  rw [h, compile_correct] at ha
  simp_all

theorem eval_mono (e : Expr) {f g : Nat → Nat} (h : ∀ x, f x ≤ g x) : e.eval f ≤ e.eval g := by
  induction e with
  | lit n => simp [Expr.eval]
  | var x => exact h x
  | plus a b iha ihb => exact Nat.add_le_add iha ihb
  | times a b iha ihb => exact Nat.mul_le_mul iha ihb

end StackMachine
