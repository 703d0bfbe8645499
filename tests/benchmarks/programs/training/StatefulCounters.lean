/-! Counters, logs and tickets in state, reader and exception monads, with their pure meaning. -/

namespace Counters

variable {α β σ ε : Type}

def ticket : StateM Nat Nat := modifyGet fun n => (n, n + 1)

def stamp (a : α) : StateM Nat (α × Nat) := do
  let n ← ticket
  pure (a, n)

def credit (k : Nat) : StateM Nat Unit := modify (· + k)

def creditAll : List Nat → StateM Nat Unit
  | [] => pure ()
  | k :: ks => do credit k; creditAll ks

def record (a : α) : StateM (Array α) Unit := modify (·.push a)

def recordIf (p : α → Bool) : List α → StateM (Array α) Unit
  | [] => pure ()
  | a :: l => do
    if p a then record a
    recordIf p l

def exchange (a : σ) : StateM σ σ := modifyGet fun s => (s, a)

def dryRun (x : StateM σ α) : StateM σ α := do
  let s ← get
  let a ← x
  set s
  pure a

def final (x : StateM σ α) (s : σ) : σ := (x.run s).run.2

def answer (x : StateM σ α) (s : σ) : α := (x.run s).run.1

def Keeps (P : σ → Prop) (x : StateM σ α) : Prop := ∀ s, P s → P (final x s)

def burn (k : Nat) : StateT Nat Option Unit := fun s => if k ≤ s then some ((), s - k) else none

def burnAll : List Nat → StateT Nat Option Unit
  | [] => pure ()
  | k :: ks => do burn k; burnAll ks

def scaled (k : Nat) : ReaderM Nat Nat := do pure ((← read) * k)

@[simp] theorem final_pure (a : α) (s : σ) : final (pure a) s = s := by
  simp [final]

@[simp] theorem answer_pure (a : α) (s : σ) : answer (pure a) s = a := by
  simp [answer]

@[simp] theorem final_bind (x : StateM σ α) (f : α → StateM σ β) (s : σ) :
    final (x >>= f) s = final (f (answer x s)) (final x s) := by
  simp [final, answer]

@[simp] theorem answer_bind (x : StateM σ α) (f : α → StateM σ β) (s : σ) :
    answer (x >>= f) s = answer (f (answer x s)) (final x s) := by
  simp [final, answer]

@[simp] theorem final_map (x : StateM σ α) (f : α → β) (s : σ) : final (f <$> x) s = final x s := by
  simp [final]

@[simp] theorem answer_map (x : StateM σ α) (f : α → β) (s : σ) :
    answer (f <$> x) s = f (answer x s) := by
  simp [answer]

theorem same_action {x y : StateM σ α} (h₁ : ∀ s, answer x s = answer y s)
    (h₂ : ∀ s, final x s = final y s) : x = y := by
  apply StateT.ext
  intro s
  exact Prod.ext (h₁ s) (h₂ s)

theorem final_stamp (a : α) (n : Nat) : final (stamp a) n = n + 1 := by
  simp [final, stamp, ticket]

theorem answer_stamp (a : α) (n : Nat) : answer (stamp a) n = (a, n) := by
  simp [answer, stamp, ticket]

theorem final_mapM_stamp (l : List α) (n : Nat) : final (l.mapM stamp) n = n + l.length := by
  induction l generalizing n with
  | nil => simp
  | cons a l ih =>
    simp [ih, final_stamp]
    omega

theorem answer_mapM_stamp (l : List α) (n : Nat) : answer (l.mapM stamp) n = l.zipIdx n := by
  induction l generalizing n <;> simp_all [final_stamp, answer_stamp]

theorem stamps_distinct (l : List α) (n : Nat) :
    ((answer (l.mapM stamp) n).map Prod.snd).Nodup := by
  rw [answer_mapM_stamp, List.zipIdx_map_snd]
  exact List.nodup_range'

theorem stamps_used_up {l : List α} {n : Nat} {p : α × Nat} (h : p ∈ answer (l.mapM stamp) n) :
    p.2 < final (l.mapM stamp) n := by
  rw [answer_mapM_stamp] at h
  have := List.snd_lt_of_mem_zipIdx h
  rw [final_mapM_stamp]
  omega

theorem final_array_stamp (xs : Array α) (n : Nat) : final (xs.mapM stamp) n = n + xs.size := by
  rcases xs with ⟨l⟩
  simp [final_mapM_stamp]

theorem final_credit (k s : Nat) : final (credit k) s = s + k := by
  simp [final, credit]

theorem credit_zero : credit 0 = pure () := by
  apply same_action <;> simp [final_credit]

theorem credit_credit (j k : Nat) : (do credit j; credit k) = credit (j + k) := by
  apply same_action
  · simp
  · intro s
    simp [final_credit, Nat.add_assoc]

theorem creditAll_eq (l : List Nat) : creditAll l = credit l.sum := by
  induction l with
  | nil => simp [creditAll, credit_zero]
  | cons k l ih => rw [creditAll, ih, credit_credit, List.sum_cons]

theorem creditAll_eq_forM (l : List Nat) : creditAll l = forM l credit := by
  induction l <;> simp_all [creditAll]

theorem creditAll_append (l r : List Nat) : creditAll (l ++ r) = (do creditAll l; creditAll r) := by
  simp [creditAll_eq_forM]

theorem final_record (a : α) (log : Array α) : final (record a) log = log.push a := by
  simp [final, record]

theorem final_recordIf (p : α → Bool) (l : List α) (log : Array α) :
    (final (recordIf p l) log).toList = log.toList ++ l.filter p := by
  induction l generalizing log with
  | nil => simp [recordIf]
  | cons a l ih => by_cases h : p a <;> simp [recordIf, h, ih, final_record]

theorem size_recordIf (p : α → Bool) (l : List α) (log : Array α) :
    (final (recordIf p l) log).size = log.size + l.countP p := by
  rw [← Array.length_toList, final_recordIf]
  simp [List.countP_eq_length_filter]

theorem recordIf_filter (p : α → Bool) (l : List α) : recordIf p (l.filter p) = recordIf p l := by
  refine same_action (fun _ => rfl) fun log => ?_
  apply Array.toList_inj.mp
  simp [final_recordIf]

theorem final_exchange (a s : σ) : final (exchange a) s = a := by
  rfl

theorem answer_exchange (a s : σ) : answer (exchange a) s = s := by
  simp [answer, exchange]

theorem exchange_back (a : σ) : exchange a >>= exchange = pure a := by
  apply same_action <;> simp [final_exchange, answer_exchange]

theorem exchange_conserves (l : List σ) (s : σ) :
    answer (l.mapM exchange) s ++ [final (l.mapM exchange) s] = s :: l := by
  induction l generalizing s with
  | nil => simp
  | cons a l ih => simp [final_exchange, answer_exchange, ih]

theorem final_dryRun (x : StateM σ α) (s : σ) : final (dryRun x) s = s := by
  simp [final, dryRun]

theorem answer_dryRun (x : StateM σ α) (s : σ) : answer (dryRun x) s = answer x s := by
  simp [answer, dryRun]

theorem dryRun_eq_self_iff (x : StateM σ α) : dryRun x = x ↔ ∀ s, final x s = s := by
  constructor
  · intro h s
    rw [← h, final_dryRun]
  · intro h
    apply same_action (answer_dryRun x)
    simp [final_dryRun, h]

theorem dryRun_idem (x : StateM σ α) : dryRun (dryRun x) = dryRun x := by
  rw [dryRun_eq_self_iff]
  exact final_dryRun x

theorem answer_mapM_dryRun (f : α → StateM σ β) (l : List α) (s : σ) :
    answer (l.mapM fun a => dryRun (f a)) s = l.map fun a => answer (f a) s := by
  induction l <;> simp_all [answer_dryRun, final_dryRun]

theorem keeps_pure (P : σ → Prop) (a : α) : Keeps P (pure a) := by
  simp [Keeps]

theorem Keeps.bind {P : σ → Prop} {x : StateM σ α} {f : α → StateM σ β} (hx : Keeps P x)
    (hf : ∀ a, Keeps P (f a)) : Keeps P (x >>= f) := by
  intro s hs
  rw [final_bind]
  exact hf _ _ (hx s hs)

theorem Keeps.and {P Q : σ → Prop} {x : StateM σ α} (hp : Keeps P x) (hq : Keeps Q x) :
    Keeps (fun s => P s ∧ Q s) x := by
  grind [Keeps]

theorem keeps_mapM {P : σ → Prop} {f : α → StateM σ β} (h : ∀ a, Keeps P (f a)) (l : List α) :
    Keeps P (l.mapM f) := by
  induction l with
  | nil => apply keeps_pure
  | cons a l ih =>
    rw [List.mapM_cons]
    refine (h a).bind fun b => ?_
    exact ih.bind fun _ => keeps_pure _ _

theorem keeps_foldlM {P : σ → Prop} {f : β → α → StateM σ β} (h : ∀ b a, Keeps P (f b a))
    (l : List α) (b : β) : Keeps P (l.foldlM f b) := by
  induction l generalizing b with
  | nil => apply keeps_pure
  | cons a l ih =>
    rw [List.foldlM_cons]
    exact (h b a).bind ih

theorem credit_keeps_floor (c k : Nat) : Keeps (c ≤ ·) (credit k) := by
  intro s hs
  rw [final_credit]
  omega

theorem recordIf_keeps (p : α → Bool) (l : List α) :
    Keeps (fun log : Array α => ∀ a ∈ log, p a) (recordIf p l) := by
  intro log h a ha
  rw [← Array.mem_toList_iff, final_recordIf] at ha
  grind

theorem run_burn (k s : Nat) : (burn k).run s = if k ≤ s then some ((), s - k) else none := by
  rfl

theorem burn_burn (j k : Nat) : (do burn j; burn k) = burn (j + k) := by
  apply StateT.ext
  intro s
  simp only [StateT.run_bind, run_burn]
  split <;> simp <;> grind

theorem burnAll_eq (l : List Nat) : burnAll l = burn l.sum := by
  induction l with
  | nil =>
    apply StateT.ext
    simp [burnAll, run_burn]
  | cons k l ih => rw [burnAll, ih, burn_burn, List.sum_cons]

theorem burnAll_spends {l : List Nat} {s t : Nat} (h : (burnAll l).run s = some ((), t)) :
    t + l.sum = s := by
  rw [burnAll_eq, run_burn] at h
  grind

theorem run_scaled (k r : Nat) : (scaled k).run r = pure (r * k) := by
  rfl

theorem run_mapM_scaled (l : List Nat) (r : Nat) :
    (l.mapM scaled).run r = pure (l.map (r * ·)) := by
  induction l with
  | nil => rfl
  | cons k l ih => simp [run_scaled, ih]

end Counters
