from sobremesa.tables.runtime.scheduler import GRACE_AT_A_DEADLINE as GRACE_AT_A_DEADLINE
from sobremesa.tables.runtime.scheduler import Scheduler as Scheduler
