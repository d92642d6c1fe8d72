from tests.proofs import Proofs

PROOFS = Proofs("netherworld")
proves, proves_each = PROOFS.proves, PROOFS.proves_each
