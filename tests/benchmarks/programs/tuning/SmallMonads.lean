/-! Error, logging and state computations, and their laws. -/
namespace Effects
variable {α β γ σ : Type}

inductive Res (α : Type) | fail (code : Nat) | good (a : α)

def Res.andThen : Res α → (α → Res β) → Res β
  | .fail c, _ => .fail c
  | .good a, f => f a

def Res.recover : Res α → Res α → Res α
  | .fail _, r => r
  | r, _ => r

def each (f : α → Res β) : List α → Res (List β)
  | [] => .good []
  | a :: as => (f a).andThen fun b => (each f as).andThen fun bs => .good (b :: bs)

@[simp] theorem good_andThen (a : α) (f : α → Res β) : (Res.good a).andThen f = f a := by
  rfl

theorem andThen_good (r : Res α) : r.andThen .good = r := by
  cases r <;> rfl

theorem andThen_assoc (r : Res α) (f : α → Res β) (g : β → Res γ) :
    (r.andThen f).andThen g = r.andThen fun a => (f a).andThen g := by
  cases r <;> simp [Res.andThen]

theorem andThen_eq_good {r : Res α} {f : α → Res β} {b} :
    r.andThen f = .good b ↔ ∃ a, r = .good a ∧ f a = .good b := by
  cases r <;> simp [Res.andThen]

theorem recover_assoc (r s t : Res α) : (r.recover s).recover t = r.recover (s.recover t) := by
  cases r <;> rfl

theorem each_good (f : α → β) (xs) : each (fun a => .good (f a)) xs = .good (xs.map f) := by
  induction xs <;> simp_all [each]

theorem each_length {f : α → Res β} {xs ys} (h : each f xs = .good ys) : ys.length = xs.length := by
  induction xs generalizing ys with
  | nil => simp_all [each]
  | cons x xs ih =>
    simp only [each, andThen_eq_good] at h
    grind

@[ext] structure Logged (α : Type) where
  value : α
  log : List String

def Logged.quiet (a : α) : Logged α := ⟨a, []⟩
def Logged.bind (m : Logged α) (f : α → Logged β) : Logged β := ⟨(f m.value).value, m.log ++ (f m.value).log⟩

theorem Logged.quiet_bind (a : α) (f : α → Logged β) : (quiet a).bind f = f a := by
  simp [quiet, bind]

theorem Logged.bind_quiet (m : Logged α) : m.bind quiet = m := by
  simp [quiet, bind]

theorem Logged.bind_assoc (m : Logged α) (f : α → Logged β) (g : β → Logged γ) :
    (m.bind f).bind g = m.bind fun a => (f a).bind g := by
  simp [bind]

theorem Logged.log_grows (m : Logged α) (f : α → Logged β) : ∃ l, (m.bind f).log = m.log ++ l := by
  exact ⟨_, rfl⟩

abbrev St (σ α : Type) := σ → α × σ

def ret (a : α) : St σ α := fun s => (a, s)
def chain (m : St σ α) (f : α → St σ β) : St σ β := fun s => f (m s).1 (m s).2
def peek : St σ σ := fun s => (s, s)
def poke (s : σ) : St σ Unit := fun _ => ((), s)
def fresh : St Nat Nat := fun n => (n, n + 1)

def label : List α → St Nat (List (Nat × α))
  | [] => ret []
  | a :: as => chain fresh fun n => chain (label as) fun r => ret ((n, a) :: r)

theorem chain_ret (m : St σ α) : chain m ret = m := by
  funext s
  simp [chain, ret]

theorem peek_poke : chain (peek : St σ σ) poke = ret () := by
  rfl

theorem poke_poke (s t : σ) : chain (poke s) (fun _ => poke t) = poke t := by
  funext u
  rfl

theorem label_state (xs : List α) (n) : (label xs n).2 = n + xs.length := by
  induction xs generalizing n with
  | nil => rfl
  | cons x xs ih =>
    simp [label, chain, fresh, ret, ih]
    omega

theorem label_items (xs : List α) (n) : (label xs n).1.map Prod.snd = xs := by
  induction xs generalizing n <;> simp_all [label, chain, fresh, ret]

theorem label_keys (xs : List α) (n) : (label xs n).1.map Prod.fst = List.range' n xs.length := by
  induction xs generalizing n <;> simp_all [label, chain, fresh, ret, List.range'_succ]

theorem label_nodup (xs : List α) (n) : ((label xs n).1.map Prod.fst).Nodup := by
  rw [label_keys]
  exact List.nodup_range'

end Effects
